files:
  bookings.csv:
    public: modeldata/hotel_rates
    then: |
      df = df.iloc[::8].drop(columns=['arrival_date_num', 'near_christmas', 'near_new_years', 'historical_adr', 'company', 'distribution_channel', 'previous_bookings_not_canceled'])
conversations:
- - ask: Did anyone book more than a year ahead?
    sql: SELECT COUNT(*) > 0 FROM df WHERE lead_time > 365
- - ask: Do returning guests pay more per room than new ones?
    sql: SELECT AVG(avg_price_per_room) FILTER (is_repeated_guest = 1) > AVG(avg_price_per_room) FILTER (is_repeated_guest = 0) FROM df
- - ask: Was the booking with the highest room rate made directly?
    sql: SELECT market_segment = 'direct' FROM df ORDER BY avg_price_per_room DESC LIMIT 1
- - ask: Did everyone get the room type they reserved?
    sql: SELECT bool_and(assigned_room_type = reserved_room_type) FROM df
- - ask: longest stay in nights
    sql: SELECT MAX(stays_in_weekend_nights + stays_in_week_nights) FROM df
- - ask: How many bookings include kids or infants?
    sql: SELECT COUNT(*) FROM df WHERE children > 0 OR babies > 0
- - ask: How many bookings came from Spain?
    slip: SELECT COUNT(*) FROM df WHERE country = 'ESP'
    sql: SELECT COUNT(*) FROM df WHERE country = 'esp'
- - ask: Total room revenue?
    sql: |
      -- Assuming revenue is the room price times the nights stayed
      SELECT SUM(avg_price_per_room * (stays_in_weekend_nights + stays_in_week_nights)) FROM df
- - ask: How many weeks in advance do people book, on average?
    sql: SELECT AVG(lead_time) / 7 FROM df
- - ask: Which nationality books most after the Portuguese?
    sql: SELECT country FROM df WHERE country <> 'prt' GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Least popular meal plan
    sql: SELECT meal FROM df GROUP BY meal ORDER BY COUNT(*) LIMIT 1
- - ask: In which month and year were rooms dearest on average?
    sql: SELECT strftime(arrival_date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY AVG(avg_price_per_room) DESC LIMIT 1
- - ask: Top three agents by bookings, real agents only
    sql: SELECT agent FROM df WHERE agent <> 'not_applicable' GROUP BY agent ORDER BY COUNT(*) DESC LIMIT 3
- - ask: Which room types get assigned but are never reserved?
    sql: SELECT DISTINCT assigned_room_type FROM df WHERE assigned_room_type NOT IN (SELECT reserved_room_type FROM df)
- - ask: 5 lowest corporate rates
    sql: SELECT avg_price_per_room FROM df WHERE market_segment = 'corporate' ORDER BY avg_price_per_room LIMIT 5
- - ask: how many fields does each record have
    sql: SELECT COUNT(*) FROM (DESCRIBE df)
- - ask: Share needing parking, by customer type
    sql: SELECT customer_type, AVG((required_car_parking_spaces > 0)::INT) AS share_with_parking FROM df GROUP BY customer_type ORDER BY share_with_parking DESC
- - ask: What's our average review score?
    say: The bookings have no reviews or ratings, so I can't give a score.
