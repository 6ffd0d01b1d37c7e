<?xml version="1.0" encoding="UTF-8"?>
<!-- `hint` uses the first of these whose condition holds, so they stand in the order of the story. Each goes from a
     nudge to the answer. -->
<world>
  <hint id="gate" if="gate.locked">
    <item>The porter has left a card in the ticket office.</item>
    <item>Take the bucket, take the key, and unlock the gate.</item>
  </hint>
  <hint id="explore" if="not ferry_steps.visited and not lifebelt.held">
    <item>The Sea went north. See how far you can follow, and talk to people on the way.</item>
    <item>Go north to the quay, then down to the ferry, and read the timetable.</item>
  </hint>
  <hint id="chips" if="chips.location == chip_shop">
    <item>
      The ferry needs water, the pump needs its handle, and the curator needs proof. The gull is sitting on some. What
      do gulls like?
    </item>
    <item>You have no money, but read the plaque in the chip shop.</item>
    <item>You need to look shipwrecked. Try the churchyard, west of the square.</item>
    <item>Wear the lifebelt from the memorial, then take the chips.</item>
  </hint>
  <hint id="shell" if="shell.location == quay">
    <item>Somebody on the quay wants those chips more than you do.</item>
    <item>Give the chips to the gull, then take the seashell.</item>
  </hint>
  <hint id="handle" if="handle.location == museum">
    <item>Listen to the seashell. Who would be surprised by that?</item>
    <item>Show the seashell to Dot, in the museum.</item>
  </hint>
  <hint id="gauge" if="not ferry_open">
    <item>The ferry runs when the gauge shows water. Nothing says that it must be the tide.</item>
    <item>You have a bucket, and the square has a pump.</item>
    <item>Use the handle on the pump. Then go down to the ferry and pour the water on the gauge.</item>
  </hint>
  <hint id="haze" if="not lodging.visited">
    <item>Take the ferry north and keep going. The Sea is beyond the whale.</item>
    <item>You cannot see your way through the haze. How might you hear the Sea?</item>
    <item>Listen to the seashell at the whale. Then go north, and in.</item>
  </hint>
  <hint id="cap" if="not deck.visited">
    <item>
      You could serve the Order now. For a happier ending, visit the ship east of the whale. Only a pilot may board.
    </item>
    <item>The crab on the bar would move, for a better house.</item>
    <item>Give the seashell to the crab, wear the cap, and climb up to the ship’s deck.</item>
  </hint>
  <hint id="hold" if="bottle.location == hold">
    <item>Talk to the captain. His first letter can be reached from the hold, if you have a light.</item>
    <item>Something shines in the kelp wood, west of the bar.</item>
    <item>Fill the bucket at the pool, go down to the hold, and take the bottle.</item>
  </hint>
  <hint id="key" if="tower_door.locked">
    <item>Before you go back to town, get into the lighthouse. Examine its door.</item>
    <item>Ask Mr Pell about lost property. The keyhole tells you what to say.</item>
    <item>The key is shaped like a fish. Claim it, and unlock the door.</item>
  </hint>
  <hint id="oil" if="not oil_can.filled">
    <item>There is an oil can in the lighthouse. Read what is written on it.</item>
    <item>Oil “of whatever kind”. Who in town has gallons?</item>
    <item>Take the can to the chip shop and show it to Mrs Tench.</item>
  </hint>
  <hint id="wreck" if="'at_desk' in edith.state">
    <item>The bottle is for Mrs Marram, but it must reach her properly. Read the by-law in her office.</item>
    <item>It must be afloat in sea water. You are carrying some.</item>
    <item>Put the bottle in the bucket, and go to the Harbour Office.</item>
  </hint>
  <hint id="shutters" if="not shutters.open">
    <item>Follow Mrs Marram upstairs. She needs to see the ship.</item>
    <item>Oil the shutters.</item>
  </hint>
  <hint id="flame" if="not great_lamp.burning">
    <item>
      The standing orders in the lighthouse say what to do. You might visit its keeper on the way, in the churchyard.
    </item>
    <item>At the top of the lighthouse, use the can on the great lamp. Then light it.</item>
  </hint>
  <hint id="character" if="not light_showing">
    <item>The levers set four flashes. The keeper took the pattern to his grave.</item>
    <item>His headstone says: long he watched, short his temper, short his pay, long his rest.</item>
    <item>Pull the long lever, the short lever twice, and the long lever.</item>
  </hint>
  <hint id="ink" if="not withdrawal.stamped">
    <item>Form 9 needs your stamp, and your stamp needs ink. What makes ink?</item>
    <item>The cuttlefish in the kelp wood is terrified of legal papers.</item>
    <item>Show her the Order, dip the stamp in the ink, and stamp the form.</item>
  </hint>
  <hint id="withdraw" if="not order_void">
    <item>Everything is in order. Give Form 9 to the Sea.</item>
  </hint>
  <hint id="flood" if="here != high_water">
    <item>Run to the ship. Her hole must be stopped and her anchor raised, and you are carrying what each needs.</item>
    <item>Go out, south, east, up and down. Put the Order in the hole. Go up, and use the handle on the windlass.</item>
  </hint>
  <hint id="rope">
    <item>Throw the rope.</item>
  </hint>
</world>
