files:
  servicos.csv:
    columns:
      ID_SERV: serial(1)
      SERVICO: [Banho, Tosa completa, Tosa higiênica, Hidratação, Corte de unhas]
      PRECO: [65, 120, 45, 50, 20]
      COMISSAO_PCT: [25, 40, 30, 20, 50]
  pets.csv:
    rows: 170
    columns:
      ID_PET: serial(1, 'P{:03}')
      NOME_PET: pick('Mel', 'Thor', 'Luna', 'Pipoca', 'Bob', 'Nina', 'Fred', 'Amora', 'Paçoca', 'Zeca')
      TUTOR: fake('name', 'pt_BR')
      PORTE: pick('pequeno', 'médio', 'grande', weights=[5, 3, 2])
  atendimentos.csv:
    rows: 1500
    columns:
      DIA: dates('2025-01-01', '2025-10-31')
      ID_PET: (1 + rng.random(n) ** 1.3 * (90 + df.index * 0.053)).astype(int)
      ID_SERV: pick(1, 2, 3, 4, 5, weights=[9, 4, 3, 1, 2])
      PROFISSIONAL: pick('Cida', 'Renan', 'Tainá', weights=[4, 3, 3])
      DESCONTO_RS: pick(0, 5, 10, weights=[7, 2, 1])
      PAGAMENTO: pick('pix', 'crédito', 'dinheiro', 'fiado', weights=[10, 7, 2, 1])
      SITUACAO: chance(np.where(df.DIA.dt.dayofweek == 0, 0.22, 0.06), 'faltou', 'concluído')
    then: |
      df['ID_PET'] = df.ID_PET.map('P{:03}'.format)
      df = df[(df.DIA.dt.dayofweek != 6) & ~((df.PROFISSIONAL == 'Cida') & df.DIA.between('2025-07-03', '2025-07-31'))]
      df['PAGAMENTO'] = df.PAGAMENTO.where(df.SITUACAO == 'concluído')
      df = pd.concat([df, df.iloc[300:309]]).sort_values('DIA', kind='stable')
conversations:
- - ask: E aí, como tá o movimento esse ano?
    python: |
      caixa = sql("""
          SELECT a.DIA, a.PROFISSIONAL, s.SERVICO, s.PRECO - a.DESCONTO_RS AS valor
          FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'concluído'""")
      mensal = caixa.groupby(caixa['DIA'].dt.to_period('M'))[['valor']].sum()
      print(mensal)
    say: Estável, em geral entre R$ 6.730 e R$ 9.130 por mês, já sem descontos e faltas. A exceção foi julho, com só R$ 4.585.
  - ask: O que aconteceu em julho?
    python: print(explain_change(caixa, 'valor', 'DIA', '2025-07'))
    say: >-
      A Cida quase não atendeu: foi de R$ 3.130 em junho para R$ 45, o que explica 67,9% da queda. O Renan também fez R$ 1.400 a menos.
  - ask: Verdade, ela tirou férias. Faz um gráfico dos meses
    python: mensal.plot.bar(legend=False, title='Faturamento por mês', xlabel='Mês', ylabel='R$')
  - ask: Põe uma linha com a média
    python: |
      ax = mensal['valor'].plot.bar(label='Faturamento', title='Faturamento por mês', xlabel='Mês', ylabel='R$')
      ax.axhline(mensal['valor'].mean(), color='red', linestyle='--', label='Média')
      ax.legend()
  - ask: Quanto dá pra esperar até o fim do ano?
    python: print(forecast(caixa, 'DIA', 'valor', 2, every='month'))
    say: >-
      Cerca de R$ 7.556 em novembro e R$ 7.536 em dezembro. A margem é grande: novembro pode ficar entre R$ 3.795 e R$ 11.317.
  - ask: Mas no Natal sempre lota
    say: Pode ser que dezembro venha acima. Os dados vão só de janeiro a outubro de 2025, então a previsão não conhece o efeito do Natal.
- - ask: quanto tenho que pagar pra cada um de outubro
    sql: |
      -- Assuming commission is on completed services, after the discount
      SELECT a.PROFISSIONAL, ROUND(SUM((s.PRECO - a.DESCONTO_RS) * s.COMISSAO_PCT / 100), 2) AS comissao FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'concluído' AND month(a.DIA) = 10 GROUP BY a.PROFISSIONAL ORDER BY comissao DESC
  - ask: nao, é em cima do preço cheio, o desconto sai do meu bolso
    sql: SELECT a.PROFISSIONAL, ROUND(SUM(s.PRECO * s.COMISSAO_PCT / 100), 2) AS comissao FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'concluído' AND month(a.DIA) = 10 GROUP BY a.PROFISSIONAL ORDER BY comissao DESC
  - ask: salva numa planilha
    python: save_workbook('comissoes_outubro.xlsx', answer)
  - ask: e pra mim sobra quanto
    sql: |
      -- Assuming only discounts and commission come off, as the data has no other costs
      SELECT SUM(s.PRECO * (1 - s.COMISSAO_PCT / 100) - a.DESCONTO_RS) FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'concluído' AND month(a.DIA) = 10
  - ask: a maquininha levou quanto
    say: A taxa da maquininha não está nos arquivos. Me diga a porcentagem que eu calculo sobre as vendas no crédito.
  - ask: 3,2%
    sql: SELECT ROUND(SUM(s.PRECO - a.DESCONTO_RS) * 3.2 / 100, 2) FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.PAGAMENTO = 'crédito' AND month(a.DIA) = 10
- - ask: Acho que o sistema lançou coisa em dobro. Confere?
    python: print(profile(atendimentos))
    say: Sim, 9 das 1.250 linhas são cópias exatas de outras. Quer que eu apague?
  - ask: Pode apagar as repetidas.
    python: atendimentos = atendimentos.drop_duplicates()
    say: Pronto, ficaram 1.241 atendimentos.
  - ask: Quanto tem pendurado na caderneta?
    sql: SELECT SUM(s.PRECO - a.DESCONTO_RS) FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.PAGAMENTO = 'fiado'
  - ask: Os cinco que mais devem
    sql: SELECT p.TUTOR, SUM(s.PRECO - a.DESCONTO_RS) AS deve FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV JOIN pets p ON p.ID_PET = a.ID_PET WHERE a.PAGAMENTO = 'fiado' GROUP BY p.TUTOR ORDER BY deve DESC LIMIT 5
  - ask: Me dá o arquivo limpo, sem as duplicadas.
    python: atendimentos.to_csv('atendimentos_limpo.csv', index=False)
- - ask: tem algum dia que o povo dá mais bolo?
    python: |
      dias = {0: 'segunda', 1: 'terça', 2: 'quarta', 3: 'quinta', 4: 'sexta', 5: 'sábado', 6: 'domingo'}
      agenda = atendimentos.assign(dia_semana=atendimentos['DIA'].dt.dayofweek.map(dias), faltou=atendimentos['SITUACAO'] == 'faltou')
      print(compare_groups(agenda, 'faltou', 'dia_semana'))
    say: >-
      Sim, segunda-feira: 21,2% faltam, contra no máximo 7,3% nos outros dias. É diferença demais para ser acaso.
  - ask: quanto deixei de ganhar com isso no total
    sql: |
      -- Assuming each missed booking would have paid its price less the discount
      SELECT SUM(s.PRECO - a.DESCONTO_RS) FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'faltou'
  - ask: só nesse dia
    sql: SELECT SUM(s.PRECO - a.DESCONTO_RS) FROM atendimentos a JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'faltou' AND dayname(a.DIA) = 'Monday'
  - ask: de manhã ou de tarde?
    say: Os atendimentos têm só a data, sem horário, então não dá para separar manhã e tarde.
- - ask: Qual a porcentagem de bichinhos que voltou pelo menos uma vez?
    sql: SELECT 100 * AVG((visitas > 1)::INT) FROM (SELECT COUNT(DISTINCT DIA) AS visitas FROM atendimentos WHERE SITUACAO = 'concluído' GROUP BY ID_PET)
  - ask: Quem sumiu faz mais de 90 dias?
    sql: |
      -- Assuming the days count back from the latest date in the data
      SELECT p.NOME_PET, p.TUTOR, MAX(a.DIA) AS ultima_visita FROM atendimentos a JOIN pets p ON p.ID_PET = a.ID_PET WHERE a.SITUACAO = 'concluído' GROUP BY p.ID_PET, p.NOME_PET, p.TUTOR HAVING ultima_visita < (SELECT MAX(DIA) FROM atendimentos) - INTERVAL 90 DAY ORDER BY ultima_visita
  - ask: Manda um zap pra eles
    say: Não consigo enviar mensagens, e o cadastro não tem telefones. Posso salvar a lista para você entrar em contato.
  - ask: Pode ser
    python: answer.to_csv('clientes_sumidos.csv', index=False)
  - ask: Se eu tivesse cobrado 20 a mais no banho dos grandões, dava quanto?
    sql: SELECT 20 * COUNT(*) FROM atendimentos a JOIN pets p ON p.ID_PET = a.ID_PET JOIN servicos s ON s.ID_SERV = a.ID_SERV WHERE a.SITUACAO = 'concluído' AND p.PORTE = 'grande' AND s.SERVICO = 'Banho'
  - ask: valeu!
    say: De nada!
