files:
  garage.db/owners:
    rows: 34
    columns:
      own_id: serial()
      own_name: fake('name', 'en_GB')
      town: pick('Ludlow', 'Leominster', 'Tenbury', 'Knighton')
  garage.db/vehicles:
    rows: 50
    columns:
      reg: serial(310, 'VX{}K')
      own_id: key('garage.db/owners', 'own_id')
      make: pick('Ford', 'Skoda', 'Toyota', 'Kia', 'Volvo')
      yr: ints(2006, 2023)
  garage.db/jobs:
    rows: 160
    columns:
      job_id: serial(700)
      reg: key('garage.db/vehicles', 'reg')
      job_dt: dates('2024-06-03', '2025-05-30')
      job_type: pick('MOT', 'service', 'brakes', 'clutch', 'tyres')
      labour_gbp: ints(40, 420)
  garage.db/job_parts:
    rows: 230
    columns:
      job_id: key('garage.db/jobs', 'job_id', 0.75)
      part: pick('oil filter', 'brake pad', 'wiper', 'bulb', 'tyre', 'belt')
      qty: ints(1, 4)
      each_gbp: (df.part.map(dict(zip(['oil filter', 'brake pad', 'wiper', 'bulb', 'tyre', 'belt'], [11, 24, 9, 4, 78, 36]))) * reals(0.9, 1.2)).round(2)
conversations:
- - ask: What did we take in total, labour and parts together?
    sql: SELECT (SELECT SUM(labour_gbp) FROM jobs) + (SELECT SUM(qty * each_gbp) FROM job_parts)
- - ask: full bill for job 742
    sql: SELECT j.labour_gbp + COALESCE(SUM(p.qty * p.each_gbp), 0) FROM jobs j LEFT JOIN job_parts p ON p.job_id = j.job_id WHERE j.job_id = 742 GROUP BY j.labour_gbp
  - ask: whose car was that
    sql: SELECT o.own_name FROM jobs j JOIN vehicles v ON v.reg = j.reg JOIN owners o ON o.own_id = v.own_id WHERE j.job_id = 742
- - ask: Labour and parts income for each kind of job
    sql: SELECT j.job_type, SUM(j.labour_gbp) AS labour, SUM(p.parts) AS parts FROM jobs j LEFT JOIN (SELECT job_id, SUM(qty * each_gbp) AS parts FROM job_parts GROUP BY job_id) p ON p.job_id = j.job_id GROUP BY j.job_type ORDER BY j.job_type
- - ask: How many jobs needed no parts at all?
    sql: SELECT COUNT(*) FROM jobs WHERE job_id NOT IN (SELECT job_id FROM job_parts)
- - ask: Which make comes through the workshop most?
    sql: SELECT v.make FROM jobs j JOIN vehicles v ON v.reg = j.reg GROUP BY v.make ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which make is the most common among the cars on our books?
    sql: SELECT make FROM vehicles GROUP BY make ORDER BY COUNT(*) DESC LIMIT 1
- - ask: customers who own more than two cars
    sql: SELECT o.own_name FROM owners o JOIN vehicles v ON v.own_id = o.own_id GROUP BY o.own_id, o.own_name HAVING COUNT(*) > 2
- - ask: Give me the plates of cars that had a service but no MOT with us.
    sql: SELECT reg FROM jobs GROUP BY reg HAVING bool_or(job_type = 'service') AND NOT bool_or(job_type = 'MOT')
- - ask: Which mechanic is quickest?
    say: The jobs don't say who did the work or how long it took, so I can't compare mechanics.
- - ask: how many tyres did we fit to Volvos
    sql: SELECT SUM(p.qty) FROM job_parts p JOIN jobs j ON j.job_id = p.job_id JOIN vehicles v ON v.reg = j.reg WHERE p.part = 'tyre' AND v.make = 'Volvo'
- - ask: Is average labour higher on pre-2012 cars than on the rest?
    sql: SELECT AVG(j.labour_gbp) FILTER (v.yr < 2012) > AVG(j.labour_gbp) FILTER (v.yr >= 2012) FROM jobs j JOIN vehicles v ON v.reg = j.reg
- - ask: Who owns VX325K?
    sql: SELECT o.own_name FROM vehicles v JOIN owners o ON o.own_id = v.own_id WHERE v.reg = 'VX325K'
- - ask: Top 5 customers by labour spend
    sql: SELECT o.own_name FROM owners o JOIN vehicles v ON v.own_id = o.own_id JOIN jobs j ON j.reg = v.reg GROUP BY o.own_id, o.own_name ORDER BY SUM(j.labour_gbp) DESC LIMIT 5
  - ask: show the amounts too
    sql: SELECT o.own_name, SUM(j.labour_gbp) AS labour FROM owners o JOIN vehicles v ON v.own_id = o.own_id JOIN jobs j ON j.reg = v.reg GROUP BY o.own_id, o.own_name ORDER BY labour DESC LIMIT 5
- - ask: How many Ludlow people have had work done?
    sql: SELECT COUNT(DISTINCT o.own_id) FROM owners o JOIN vehicles v ON v.own_id = o.own_id JOIN jobs j ON j.reg = v.reg WHERE o.town = 'Ludlow'
- - ask: Cars we haven't seen in 2025
    sql: SELECT reg FROM vehicles WHERE reg NOT IN (SELECT reg FROM jobs WHERE year(job_dt) = 2025)
  - ask: only the Fords
    sql: SELECT reg FROM vehicles WHERE make = 'Ford' AND reg NOT IN (SELECT reg FROM jobs WHERE year(job_dt) = 2025)
- - ask: On how many jobs did the parts come to more than the labour?
    sql: SELECT COUNT(*) FROM jobs j JOIN (SELECT job_id, SUM(qty * each_gbp) AS parts FROM job_parts GROUP BY job_id) p ON p.job_id = j.job_id WHERE p.parts > j.labour_gbp
- - ask: avg labour charge for a clutch
    sql: SELECT AVG(labour_gbp) FROM jobs WHERE job_type = 'clutch'
- - ask: Total labour on the jobs where we replaced a belt
    sql: SELECT SUM(labour_gbp) FROM jobs WHERE job_id IN (SELECT job_id FROM job_parts WHERE part = 'belt')
- - ask: What year is the oldest vehicle we've done brakes on?
    sql: SELECT MIN(v.yr) FROM jobs j JOIN vehicles v ON v.reg = j.reg WHERE j.job_type = 'brakes'
- - ask: anyone on file without a vehicle?
    sql: SELECT COUNT(*) > 0 FROM owners WHERE own_id NOT IN (SELECT own_id FROM vehicles)
