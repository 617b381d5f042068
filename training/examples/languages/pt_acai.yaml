files:
  entregas_açaí.csv:
    rows: 600
    columns:
      data_hora: dates('2025-05-01', '2025-08-31') + pd.to_timedelta(ints(660, 1380), 'min')
      bairro: untidy(pick('Nazaré', 'Umarizal', 'São Brás', 'Marco', 'Jurunas'), 0.06)
      tamanho_ml: pick(300, 500, 700, 1000)
      adicionais: several('granola', 'leite em pó', 'banana', 'paçoca', 'morango', 'tapioca')
      vl_pedido: (df.tamanho_ml * 0.035 + reals(3, 12)).round(2)
      tx_entrega: pick(0, 4, 6, 8)
      forma_pgto: pick('Pix', 'Cartão', 'Dinheiro', weights=[6, 3, 1])
      motoboy: pick('João', 'Cauã', 'Luís', 'Débora')
      tempo_min: normal(30 + 7 * (df.motoboy == 'Luís'), 7, 0)
conversations:
- - ask: Quanto entrou no total, contando o frete?
    sql: SELECT SUM(vl_pedido + tx_entrega) FROM df
  - ask: e só no pix
    sql: SELECT SUM(vl_pedido + tx_entrega) FROM df WHERE forma_pgto = 'Pix'
- - ask: qual o acompanhamento q o pessoal mais pede
    sql: SELECT adicional FROM (SELECT UNNEST(items(adicionais)) AS adicional FROM df) GROUP BY adicional ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Quantos litros de açaí saíram em julho?
    sql: SELECT SUM(tamanho_ml) / 1000 FROM df WHERE month(data_hora) = 7
- - ask: Quem é o entregador mais demorado, na média?
    sql: SELECT motoboy FROM df GROUP BY motoboy ORDER BY AVG(tempo_min) DESC LIMIT 1
  - ask: Essa diferença é real ou pode ser acaso?
    python: print(compare_groups(df, 'tempo_min', 'motoboy'))
    say: É real, grande demais para ser acaso. O Luís leva em média 37,5 minutos, enquanto os outros ficam entre 29,2 e 30,8.
- - ask: Alguma entrega passou de uma hora e meia?
    sql: SELECT COUNT(*) > 0 FROM df WHERE tempo_min > 1.5 * 60
- - ask: Padroniza os nomes dos bairros pra mim
    python: df['bairro'] = unify_spellings(df['bairro'])
    say: Pronto, cada bairro agora tem uma única grafia.
  - ask: ticket médio por bairro
    sql: SELECT bairro, AVG(vl_pedido) AS ticket_médio FROM df GROUP BY bairro ORDER BY ticket_médio DESC
  - ask: salva numa planilha
    python: save_workbook('ticket_medio_por_bairro.xlsx', answer)
- - ask: Quantos pedidos levaram paçoca mas não banana?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(adicionais), 'paçoca') AND NOT list_contains(items(adicionais), 'banana')
- - ask: Qual foi meu lucro?
    say: A planilha não traz os custos, então não dá para calcular o lucro, só o faturamento.
- - ask: Qual a porcentagem de entregas grátis?
    sql: SELECT 100 * AVG((tx_entrega = 0)::INT) FROM df
- - ask: Faz um gráfico de pizza das formas de pagamento
    python: df['forma_pgto'].value_counts().plot.pie(title='Pedidos por forma de pagamento', ylabel='', autopct='%1.0f%%')
- - ask: Quantas corridas a Débora fez das 21h em diante?
    sql: SELECT COUNT(*) FROM df WHERE motoboy = 'Débora' AND hour(data_hora) >= 21
- - ask: O copo de meio litro sai mais que o de um litro?
    sql: SELECT COUNT(*) FILTER (tamanho_ml = 500) > COUNT(*) FILTER (tamanho_ml = 1000) FROM df
- - ask: em que dia a gente mais faturou
    sql: SELECT data_hora::DATE AS dia FROM df GROUP BY dia ORDER BY SUM(vl_pedido) DESC LIMIT 1
- - ask: Uma máquina custa R$ 3.200 à vista ou 12x de R$ 299,90. Quanto pago a mais parcelando?
    python: answer = 12 * 299.90 - 3200
  - ask: valeu!
    say: De nada!
- - ask: Quais tamanhos a gente vende?
    sql: SELECT DISTINCT tamanho_ml FROM df ORDER BY tamanho_ml
