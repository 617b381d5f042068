files:
  contract.pdf: |
    Service agreement between Marlow Books and Swift Parcel
    A parcel is late if it takes more than 3 days to arrive.
    Swift Parcel credits 6 euros for each late parcel.
    At least 90% of parcels must arrive on time.
    Parcels over 20 kg carry a surcharge of 11 euros.
    Either side may end this agreement with 60 days' notice.
  parcels.csv:
    rows: 240
    columns:
      parcel_no: serial(5001)
      sent: dates('2026-01-05', '2026-03-27')
      depot: pick('Ghent', 'Lille', 'Breda')
      kg: reals(0.4, 24, 1)
      transit_days: pick(1, 2, 3, 4, 5, 6, weights=[5, 8, 5, 2, 1, 1])
conversations:
- - ask: How many parcels were late under the contract?
    sql: SELECT COUNT(*) FROM df WHERE transit_days > 3
  - ask: so what do they owe us?
    sql: SELECT COUNT(*) * 6 FROM df WHERE transit_days > 3
- - ask: Is the courier meeting its on-time target?
    sql: SELECT AVG((transit_days <= 3)::INT) * 100 >= 90 FROM df
- - ask: how much notice to cancel
    say: >-
      60 days. The contract says: "Either side may end this agreement with 60 days' notice."
- - ask: total heavy-parcel surcharges
    sql: SELECT COUNT(*) * 11 FROM df WHERE kg > 20
- - ask: Which depot sends the most?
    sql: SELECT depot FROM df GROUP BY depot ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What did we pay in postage overall?
    say: Neither the contract nor the table gives a basic price for a parcel, so I can't work out the postage.
- - ask: What counts as late?
    say: >-
      Anything over 3 days. It says: "A parcel is late if it takes more than 3 days to arrive."
- - ask: percent late per depot
    sql: SELECT depot, AVG((transit_days > 3)::INT) * 100 AS percent_late FROM df GROUP BY depot ORDER BY percent_late DESC
- - ask: What happens if they lose a parcel?
    say: The contract doesn't cover lost parcels. Its only credit is for late ones.
- - ask: Export the late ones so I can send them to the courier
    python: df[df['transit_days'] > 3].to_csv('late_parcels.csv', index=False)
