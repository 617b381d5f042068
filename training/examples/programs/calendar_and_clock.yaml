conversations:
- - ask: How many days are there between 14 March 2025 and 2 November 2025?
    python: |
      start = pd.Timestamp('2025-03-14')
      end = pd.Timestamp('2025-11-02')
      answer = (end - start).days
  - ask: in weeks?
    python: answer = round(answer / 7, 1)
- - ask: i was born on aug 23 1987, what day of the week was that
    python: answer = pd.Timestamp('1987-08-23').day_name()
  - ask: and my 50th birthday?
    python: |
      birthday = pd.Timestamp('1987-08-23') + pd.DateOffset(years=50)
      answer = birthday.day_name()
- - ask: Working days from 2026-02-02 to 2026-04-17, both included
    python: |
      days = pd.bdate_range('2026-02-02', '2026-04-17')
      answer = len(days)
  - ask: we're closed on 3 and 6 April
    python: |
      days = pd.bdate_range('2026-02-02', '2026-04-17', freq='C', holidays=['2026-04-03', '2026-04-06'])
      answer = len(days)
- - ask: An invoice dated 19 December 2025 is payable within 45 days. When is it due?
    python: |
      due = pd.Timestamp('2025-12-19') + pd.Timedelta(days=45)
      answer = due.date()
- - ask: Wie viele Tage liegen zwischen dem 03.10.2024 und dem 01.05.2025?
    python: |
      start = pd.Timestamp('2024-10-03')
      end = pd.Timestamp('2025-05-01')
      answer = (end - start).days
- - ask: The call is at 9:30 am in Chicago on 18 March 2026. What time is that in Berlin?
    python: |
      start = pd.Timestamp('2026-03-18 09:30', tz='America/Chicago')
      answer = start.tz_convert('Europe/Berlin').strftime('%Y-%m-%d %H:%M')
  - ask: Sydney?
    python: |
      start = pd.Timestamp('2026-03-18 09:30', tz='America/Chicago')
      answer = start.tz_convert('Australia/Sydney').strftime('%Y-%m-%d %H:%M')
- - ask: flight leaves Lisbon 22:40 on 5 July 2026 and takes 9h55. local time on landing in Sao Paulo?
    python: |
      start = pd.Timestamp('2026-07-05 22:40', tz='Europe/Lisbon')
      end = start + pd.Timedelta(hours=9, minutes=55)
      answer = end.tz_convert('America/Sao_Paulo').strftime('%Y-%m-%d %H:%M')
- - ask: Add up 1h 48m, 2h 35m and 57 minutes
    python: |
      minutes = (1 * 60 + 48) + (2 * 60 + 35) + 57
      answer = f'{minutes // 60} h {minutes % 60} min'
- - ask: Delivery takes 12 business days from Thursday 8 October 2026. Which date is that?
    slip: |
      due = pd.Timestamp('2026-10-08') + pd.Timedelta(business_days=12)
      answer = due.date()
    python: |
      due = pd.Timestamp('2026-10-08') + pd.offsets.BDay(12)
      answer = due.date()
- - ask: Mon contrat commence le 31 août 2025 pour 18 mois. Quelle date cela donne-t-il ?
    python: |
      end = pd.Timestamp('2025-08-31') + pd.DateOffset(months=18)
      answer = end.date()
- - ask: My shift ran from 21:45 to 06:15 next morning with a 30 minute break. Hours worked?
    python: |
      start = pd.Timedelta(hours=21, minutes=45)
      end = pd.Timedelta(days=1, hours=6, minutes=15)
      worked = end - start - pd.Timedelta(minutes=30)
      answer = worked.total_seconds() / 3600
- - ask: what ISO week is 17 September 2026 in
    python: answer = pd.Timestamp('2026-09-17').week
- - ask: Convert the unix timestamp 1741953600 to a date and time in UTC.
    python: answer = pd.Timestamp(1741953600, unit='s').strftime('%Y-%m-%d %H:%M')
- - ask: how many days until 1 June 2040?
    python: |
      start = pd.Timestamp.today().normalize()
      end = pd.Timestamp('2040-06-01')
      answer = (end - start).days
