<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="yard" name="The Yard">
    <include src="../pictures/yard.xml"/>
    <ambience src="../sound/wind.ogg" volume="0.5"/>
    <description>
      Twenty-two degrees of frost, and the aurora out over the fjord. A rope line led through the snow, west to the
      transit room and east to the wireless hut, past the signal mast. The house was north, with the dome on its
      shoulder.
    </description>
    <exit dir="west" to="transit"/>
    <exit dir="east" to="wireless"/>
    <scenery id="aerial" name="aerial" aka="pole, wires">
      Sixty feet of it, put up for the time signal from Paris. It is not particular, and takes whatever else is going.
    </scenery>
    <scenery id="house" name="house" aka="observatory">Pitch pine, and chained to the rock at each corner.</scenery>
    <scenery id="aurora" name="aurora" aka="sky, stars, northern lights">
      Green, and shaken slowly from one end. It fogs the plates, and we are supposed to dislike it.
    </scenery>
    <scenery id="rope_line" name="rope line" aka="posts">
      For finding the huts in a blizzard. The Director had it put up two years ago, and used it in all weathers, to set
      an example.
    </scenery>
    <scenery id="snow" name="snow" aka="frost, footprints, tracks, ground" article="some">
      Trodden by everyone, in both directions. In books there is only ever one set.
    </scenery>
    <scenery id="dome_outside" name="dome" aka="ribs, shoulder">
      Forty feet across, of papier mâché on iron ribs. It had always looked to me like something about to hatch.
    </scenery>
    <scenery id="fjord" name="fjord" aka="lights, town, water">
      Three miles of black water, and then the lights of the town, where the magistrate was asleep.
    </scenery>
    <scenery name="huts" aka="hut, transit room, wireless hut" pronoun="they">
      One for listening to the sky, and one for looking at it.
    </scenery>
    <thing id="signal" name="signal mast" aka="lantern" is="scenery">
      <description>
        A lantern run up there would fetch the magistrate. He would take away whomever we had ready.
      </description>
      <instead action="use pull burn switch_on">Not while the one we had ready was Nils.</instead>
    </thing>
  </room>
</part>
