files:
  manual.pdf: |
    Aridor D20 dehumidifier: owner's manual

    Before first use
    Remove all packaging and check the cable for damage. Let the unit stand upright for 4 hours
    before you switch it on, so that the oil in the compressor can settle. Keep the box in case
    the unit has to be sent back to us.

    Where to put it
    Leave at least 30 cm of free space on every side. Close the doors and windows of the room.
    Do not use the unit in a bathroom, outdoors or near a heater. It works best in the middle of
    the room, on a hard and level floor, away from curtains and furniture.

    Controls
    Press the drop button to set the target humidity, in steps from 35% to 80%. The fan keeps
    running for a short while after the target is reached. Press the clock button to set a timer.
    To turn the child lock on or off, hold the clock button for 5 seconds.

    Modes
    Laundry mode runs the fan at full speed and stops by itself after 6 hours. Night mode dims the
    display and slows the fan. Auto mode picks a target to suit the temperature of the room, and is
    the best choice for everyday use in living rooms and bedrooms.

    Emptying the tank
    The tank holds 4.5 litres. When it is full, a red light shows and the unit stops. Pull the tank
    out with both hands, pour the water away and push the tank back until it clicks.
    The collected water is not safe to drink. For continuous drainage, fit the hose to the rear
    outlet and lead it downhill to a drain, with no kinks or loops.

    Cleaning
    Always unplug the unit first. Wipe the case with a damp cloth, and never with solvents.
    Wash the filter in lukewarm water every 2 weeks. Let it dry in the shade before you put it
    back. Running the unit without its filter lets dust clog the coils.

    Error codes
    E1 means that the humidity sensor has failed, and the unit needs a service.
    E2 means that the room is too cold. Move the unit to a room above 5 degrees.
    E4 means that the fan is blocked. Unplug the unit and clear the grille.

    Storage
    Empty the tank and run the fan alone for half a day to dry the inside. Coil the cable, cover the
    unit and keep it upright in a dry place. Never lay it on its side or stack things on it.

    Specifications
    Power consumption is 320 W. The unit removes up to 20 litres a day. It weighs 13 kg, and its
    noise level is 44 dB. The refrigerant is propane, which is flammable.

    Warranty
    The warranty lasts 3 years from the date of purchase. It does not cover the filter, damage from
    frost, or commercial use. Keep your receipt, as we will ask for it with any claim.
conversations:
- - ask: it's showing E2, what's wrong
    say: >-
      The room is too cold. The manual says: "E2 means that the room is too cold. Move the unit to a room above 5 degrees."
- - ask: How often should the filter be washed?
    say: >-
      Every 2 weeks. It says: "Wash the filter in lukewarm water every 2 weeks."
- - ask: how do i turn off the child lock
    say: >-
      Hold the clock button down. It says: "To turn the child lock on or off, hold the clock button for 5 seconds."
- - ask: How long is the warranty?
    say: >-
      3 years. It says: "The warranty lasts 3 years from the date of purchase."
  - ask: does it cover frost damage
    say: >-
      No. It says: "It does not cover the filter, damage from frost, or commercial use."
- - ask: Given its power consumption, what does 8 hours cost at 0.28 per kWh?
    python: |
      import re
      watts = int(re.search(r'consumption is (\d+) W', manual)[1])
      answer = watts / 1000 * 8 * 0.28
- - ask: Does it connect to wifi?
    say: I can't find anything about wifi in the passages of the manual that I can see.
- - ask: Just unboxed it. Can I switch it on straight away?
    say: >-
      No, wait first. It says: "Let the unit stand upright for 4 hours before you switch it on".
- - ask: how much water fits in the tank
    say: >-
      4.5 litres. It says: "The tank holds 4.5 litres."
- - ask: How many times does the word filter appear?
    python: |
      import re
      answer = len(re.findall(r'\bfilter\b', manual, re.IGNORECASE))
- - ask: What does error code E7 mean?
    say: I can't find E7. The error codes given are E1, E2 and E4.
