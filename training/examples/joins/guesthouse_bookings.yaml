files:
  guesthouse.xlsx/Room:
    columns:
      RoomName: [Heather, Gorse, Rowan, Birch, Thistle, Juniper, Larch, Willow, Aspen]
      Type: [double, twin, suite, single, double, family, double, twin, suite]
      SeaView: [true, false, true, false, true, false, false, true, false]
      NightlyRate: [115, 95, 190, 65, 120, 150, 98, 108, 170]
  guesthouse.xlsx/Guest:
    rows: 70
    columns:
      GuestNo: serial(1000)
      GuestName: fake('name')
      Nationality: pick('British', 'German', 'Dutch', 'Canadian', 'Italian')
  guesthouse.xlsx/Stay:
    rows: 150
    columns:
      StayNo: serial()
      Guest: key('guesthouse.xlsx/Guest', 'GuestNo')
      Room: key('guesthouse.xlsx/Room', 'RoomName')
      CheckIn: dates('2024-04-01', '2025-09-30')
      CheckOut: df.CheckIn + pd.to_timedelta(ints(1, 6), 'D')
      Via: pick('direct', 'agent', 'website')
  guesthouse.xlsx/Extra:
    rows: 190
    columns:
      StayNo: key('guesthouse.xlsx/Stay', 'StayNo', 0.7)
      Item: pick('dinner', 'packed lunch', 'laundry', 'bar')
      Charge: reals(6, 70)
conversations:
- - ask: Room revenue for stays starting in 2025
    sql: SELECT SUM(date_diff('day', s.CheckIn, s.CheckOut) * r.NightlyRate) FROM stay s JOIN room r ON r.RoomName = s.Room WHERE year(s.CheckIn) = 2025
  - ask: break it down by room type
    sql: SELECT r.Type, SUM(date_diff('day', s.CheckIn, s.CheckOut) * r.NightlyRate) AS revenue FROM stay s JOIN room r ON r.RoomName = s.Room WHERE year(s.CheckIn) = 2025 GROUP BY r.Type ORDER BY revenue DESC
- - ask: least booked room
    sql: SELECT r.RoomName FROM room r LEFT JOIN stay s ON s.Room = r.RoomName GROUP BY r.RoomName ORDER BY COUNT(s.StayNo) LIMIT 1
- - ask: And which room is booked most often?
    sql: SELECT Room FROM stay GROUP BY Room ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which nationality stays the longest per visit?
    sql: SELECT g.Nationality FROM stay s JOIN guest g ON g.GuestNo = s.Guest GROUP BY g.Nationality ORDER BY AVG(date_diff('day', s.CheckIn, s.CheckOut)) DESC LIMIT 1
- - ask: What does the average stay bring in on extras, counting the ones that had none?
    sql: SELECT (SELECT SUM(Charge) FROM extra) / COUNT(*) FROM stay
- - ask: Who ran up the largest bar bill over all their visits?
    sql: SELECT g.GuestName FROM extra e JOIN stay s ON s.StayNo = e.StayNo JOIN guest g ON g.GuestNo = s.Guest WHERE e.Item = 'bar' GROUP BY g.GuestNo, g.GuestName ORDER BY SUM(e.Charge) DESC LIMIT 1
- - ask: guests who came in 2024 and again in 2025
    sql: SELECT g.GuestName FROM guest g JOIN stay s ON s.Guest = g.GuestNo WHERE year(s.CheckIn) IN (2024, 2025) GROUP BY g.GuestNo, g.GuestName HAVING COUNT(DISTINCT year(s.CheckIn)) = 2
  - ask: how many is that
    sql: SELECT COUNT(*) FROM (SELECT Guest FROM stay WHERE year(CheckIn) IN (2024, 2025) GROUP BY Guest HAVING COUNT(DISTINCT year(CheckIn)) = 2)
- - ask: What's the cheapest room that looks out on the sea?
    sql: SELECT RoomName FROM room WHERE SeaView ORDER BY NightlyRate LIMIT 1
- - ask: What percent of bookings are for a sea view?
    sql: SELECT 100 * AVG(r.SeaView::INT) FROM stay s JOIN room r ON r.RoomName = s.Room
- - ask: What commission have the agents had from us?
    say: The workbook shows which stays came through an agent, but not the commission rate. Tell me the rate and I can work it out.
  - ask: it's 15% of the room price
    sql: SELECT SUM(date_diff('day', s.CheckIn, s.CheckOut) * r.NightlyRate) * 0.15 FROM stay s JOIN room r ON r.RoomName = s.Room WHERE s.Via = 'agent'
- - ask: How many stays didn't include a dinner?
    sql: SELECT COUNT(*) FROM stay WHERE StayNo NOT IN (SELECT StayNo FROM extra WHERE Item = 'dinner')
- - ask: Total for stay 31 with everything on it
    sql: SELECT date_diff('day', s.CheckIn, s.CheckOut) * r.NightlyRate + COALESCE((SELECT SUM(Charge) FROM extra WHERE StayNo = s.StayNo), 0) FROM stay s JOIN room r ON r.RoomName = s.Room WHERE s.StayNo = 31
- - ask: Have we ever double-booked a room?
    sql: SELECT COUNT(*) > 0 FROM stay a JOIN stay b ON b.Room = a.Room AND b.StayNo > a.StayNo AND a.CheckIn < b.CheckOut AND b.CheckIn < a.CheckOut
- - ask: Canadians who have slept in a suite
    sql: SELECT DISTINCT g.GuestName FROM guest g JOIN stay s ON s.Guest = g.GuestNo JOIN room r ON r.RoomName = s.Room WHERE g.Nationality = 'Canadian' AND r.Type = 'suite'
- - ask: laundry takings
    sql: SELECT SUM(Charge) FROM extra WHERE Item = 'laundry'
- - ask: Nights sold and extras charged for each booking channel
    sql: SELECT s.Via, SUM(date_diff('day', s.CheckIn, s.CheckOut)) AS nights, SUM(e.extras) AS extras FROM stay s LEFT JOIN (SELECT StayNo, SUM(Charge) AS extras FROM extra GROUP BY StayNo) e ON e.StayNo = s.StayNo GROUP BY s.Via ORDER BY nights DESC
- - ask: Which guests only ever book direct?
    sql: SELECT g.GuestName FROM guest g JOIN stay s ON s.Guest = g.GuestNo GROUP BY g.GuestNo, g.GuestName HAVING bool_and(s.Via = 'direct')
- - ask: Who was the very first person to check in to Rowan?
    sql: SELECT g.GuestName FROM stay s JOIN guest g ON g.GuestNo = s.Guest WHERE s.Room = 'Rowan' ORDER BY s.CheckIn LIMIT 1
- - ask: how many individual Dutch guests have actually stayed
    sql: SELECT COUNT(DISTINCT s.Guest) FROM stay s JOIN guest g ON g.GuestNo = s.Guest WHERE g.Nationality = 'Dutch'
