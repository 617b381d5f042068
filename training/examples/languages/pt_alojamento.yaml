files:
  properties.csv:
    columns:
      prop_id: serial(1)
      title: [Casa do Rio, Quinta das Oliveiras, Estúdio Graça, Moinho Velho, Varanda do Douro, Casa da Falésia, Pátio Azul, Refúgio da Serra, Águas-Furtadas, Monte Branco, Ribeira 12]
      region: [Oporto, Alentejo, Lisbon, Azores, Oporto, Algarve, Lisbon, Azores, Lisbon, Alentejo, Oporto]
      kind: [house, farmhouse, apartment, house, apartment, house, apartment, farmhouse, apartment, farmhouse, apartment]
      bedrooms: [3, 6, 1, 2, 2, 4, 2, 3, 1, 5, 1]
      has_pool: [false, true, false, false, false, true, false, false, false, true, false]
  stays.csv:
    rows: 380
    columns:
      prop_id: key('properties.csv', 'prop_id')
      check_in: dates('2024-03-01', '2025-10-20')
      check_out: df.check_in + pd.to_timedelta(ints(1, 10), 'D')
      guest_country: pick('Germany', 'France', 'Netherlands', 'Brazil', 'United States', 'Spain')
      amount_eur: ((df.check_out - df.check_in).dt.days * reals(70, 190)).round(2)
      status: pick('completed', 'cancelled', weights=[8, 1])
      score: ints(6, 10).where((df.status == 'completed') & chance(0.8))
conversations:
- - ask: Quantos alojamentos temos em Lisboa?
    sql: SELECT COUNT(*) FROM properties WHERE region = 'Lisbon'
  - ask: E nos Açores?
    sql: SELECT COUNT(*) FROM properties WHERE region = 'Azores'
- - ask: Que casas nunca tiveram uma reserva?
    sql: SELECT title FROM properties WHERE prop_id NOT IN (SELECT prop_id FROM stays)
- - ask: Qual foi o alojamento que mais rendeu, sem contar cancelamentos?
    sql: SELECT p.title FROM properties p JOIN stays s ON s.prop_id = p.prop_id WHERE s.status = 'completed' GROUP BY p.title ORDER BY SUM(s.amount_eur) DESC LIMIT 1
- - ask: Quantas noites reservam os alemães, em média?
    sql: SELECT AVG(date_diff('day', check_in, check_out)) FROM stays WHERE guest_country = 'Germany'
- - ask: taxa de cancelamento por país, em %
    sql: SELECT guest_country, 100 * AVG((status = 'cancelled')::INT) AS taxa_cancelamento FROM stays GROUP BY guest_country ORDER BY taxa_cancelamento DESC
  - ask: Podes pôr isso num gráfico?
    python: answer.plot.bar(x='guest_country', y='taxa_cancelamento', legend=False, title='Taxa de cancelamento por país', xlabel='País', ylabel='Cancelamentos (%)')
- - ask: Há algum apartamento com piscina?
    sql: SELECT COUNT(*) > 0 FROM properties WHERE kind = 'apartment' AND has_pool
- - ask: nota média no Porto
    sql: SELECT AVG(s.score) FROM stays s JOIN properties p ON p.prop_id = s.prop_id WHERE p.region = 'Oporto'
- - ask: Que alojamentos tiveram cancelamentos tanto de franceses como de espanhóis?
    sql: SELECT p.title FROM properties p JOIN stays s ON s.prop_id = p.prop_id WHERE s.status = 'cancelled' AND s.guest_country IN ('France', 'Spain') GROUP BY p.title HAVING COUNT(DISTINCT s.guest_country) = 2
- - ask: Quanto gastámos em limpezas?
    say: Os ficheiros não registam despesas de limpeza, apenas os alojamentos e o valor das reservas.
- - ask: Quanto perdemos com reservas canceladas em 2025?
    sql: SELECT SUM(amount_eur) FROM stays WHERE status = 'cancelled' AND year(check_in) = 2025
- - ask: Em que região fica a propriedade com mais quartos?
    sql: SELECT region FROM properties ORDER BY bedrooms DESC LIMIT 1
- - ask: Preço por noite nas estadias concluídas de agosto
    sql: SELECT SUM(amount_eur) / SUM(date_diff('day', check_in, check_out)) FROM stays WHERE status = 'completed' AND month(check_in) = 8
- - ask: Acrescenta às reservas uma coluna com o número de noites.
    python: stays['noites'] = (stays['check_out'] - stays['check_in']).dt.days
    say: Acrescentei a coluna noites, com os dias entre a entrada e a saída.
  - ask: quantas passam de uma semana?
    sql: SELECT COUNT(*) FROM stays WHERE noites > 7
- - ask: Já algum hóspede holandês nos deu nota 10?
    sql: SELECT COUNT(*) > 0 FROM stays WHERE guest_country = 'Netherlands' AND score = 10
- - ask: Os dois países de onde vêm mais reservas
    sql: SELECT guest_country FROM stays GROUP BY guest_country ORDER BY COUNT(*) DESC LIMIT 2
- - ask: Guarda as reservas dos Estados Unidos num CSV à parte
    python: stays[stays['guest_country'] == 'United States'].to_csv('reservas_eua.csv', index=False)
- - ask: Quantas estadias concluídas ficaram sem avaliação?
    sql: SELECT COUNT(*) FROM stays WHERE status = 'completed' AND score IS NULL
