<?xml version="1.0" encoding="UTF-8"?>
<!-- The square with its pump, and the churchyard. -->
<world>
  <!-- THE SQUARE. Every way of asking for water ends in this one action. -->

  <action id="pump">
    <grammar>pump [some] [water] [into-bucket|into-the-bucket]</grammar>
    <grammar if="noun in [pump, handle]">pump|crank|prime|replace {noun}</grammar>
    <grammar if="here == square">get|take|draw|fetch [some] water</grammar>
    <grammar if="here == square">fill [the] bucket with water</grammar>
    <refuse if="here != square">The pump is in the square.</refuse>
    <refuse if="not handle.held">The pump has no handle, only a square socket where one went.</refuse>
    <refuse if="bucket.holds != 'nothing'">The bucket is full already.</refuse>
    <refuse if="ferry_open">The gauge has had its tide, and you have had enough of carrying tap water.</refuse>
    <perform>
      You fit the handle and lean on it. The pump coughs, clears its throat, and fills your bucket. On the last stroke
      the handle comes off again, so you keep it.
      <set var="bucket.holds" to="'fresh'"/><set var="bucket.name" to="'bucket of water'"/>
      <sound src="sound/splash.wav"/>
    </perform>
  </action>

  <room id="square" name="Market Square">
    <description>
      The town hall has a tide clock above and a notice below, and an arch through its middle leads north to the quay.
      A pump stands over a dry trough. West is a lychgate; Fore Street is south.
    </description>
    <exit dir="north" to="quay"/>
    <exit dir="west" to="churchyard"/>

    <thing id="pump" name="village pump" aka="socket, spout, tag" is="scenery">
      <description>
        Cast iron, and damp about the spout: there is water down there. Where the handle should be is a square socket.
        <if cond="not handle.held">A tag says, in crayon, “Specimen removed to Museum”.</if>
      </description>
      <instead action="use push pull turn mend" if="not second"><becomes action="pump" noun="self"/></instead>
      <instead with="handle"><becomes action="pump" noun="self"/></instead>
      <instead with="bucket"><becomes action="pump" noun="self"/></instead>
    </thing>
    <scenery id="notice" name="notice" aka="board, notice to quit, mark">
      “TO THE SEA. Whereas you have taken one Thomas Marram and not returned him, you are to quit this parish, with all
      your fish, for thirty years. E. Marram, Harbourmaster.” At the bottom is a wet mark, where she signed for it.
    </scenery>
    <scenery id="tide_clock" name="tide clock" aka="hand, dial">
      It says LOW. It is wound weekly and keeps excellent time.
    </scenery>
    <thing id="town_hall" name="town hall" aka="arch, archway, houses, offices" is="way">
      <description>Built on herring. The offices are shut, but the arch is always open.</description>
    </thing>
    <thing id="lychgate" name="lychgate" aka="gate, church, spire" is="way">
      <var id="leads" value="'west'"/>
      <description>The way to the churchyard, with a little roof to keep the departed dry.</description>
    </thing>
    <scenery id="trough" name="dry trough" aka="spider">A spider has had it on a long lease.</scenery>

    <picture src="art/rooms/square.svg">
      <hotspot thing="town_hall" x="378" y="4" width="544" height="463"/>
      <hotspot thing="tide_clock" x="598" y="90" width="104" height="104"/>
      <hotspot thing="notice" x="425" y="318" width="112" height="112"/>
      <hotspot thing="trough" x="720" y="510" width="190" height="68"/>
      <hotspot thing="pump" x="854" y="335" width="131" height="245"/>
      <hotspot exit="west" x="60" y="300" width="130" height="172"/>
      <hotspot exit="north" x="578" y="285" width="144" height="175"/>
      <hotspot exit="south" x="300" y="590" width="380" height="50"/>
    </picture>
  </room>

  <!-- THE CHURCHYARD holds one thing needed now, and one clue needed much later. -->

  <room id="churchyard" name="Churchyard">
    <description>
      The graves beside the church all have a view. Foremost are the lighthouse keeper’s headstone,
      and a white memorial in a bed of thrift. A path goes east to the square.
    </description>

    <thing id="lifebelt" name="lifebelt" aka="life belt, ring, lifebuoy, life preserver, lifering" is="uniform">
      <first-sight>A lifebelt hangs on the memorial.</first-sight>
      <description>Cork and canvas, lettered PATIENCE. Anyone inside it would look thoroughly shipwrecked.</description>
      <after action="take" report="false">
        It is Exhibit A in the case, so you are entitled. You still say “Excuse me”.
      </after>
      <after action="wear" report="false">
        You work it down over your coat. You look as if you had been through something.
      </after>
      <sprite src="art/things/lifebelt.svg" x="623" y="306"/>
    </thing>

    <scenery id="keeper_stone" name="keeper’s headstone"
             aka="keeper, stone, gravestone, epitaph, inscription, tombstone">
      “JOSIAH WICK, who kept the Scruple Light, and had its character by heart.

      <em>LONG he watched. SHORT his temper. SHORT his pay. LONG his rest.</em>”
    </scenery>
    <scenery id="memorial" name="white memorial" aka="obelisk, monument, tom, marram">
      “T. MARRAM, master of the <em>Patience</em>.” The mason wanted to put DROWNED, but the widow would only pay for
      OVERDUE.
    </scenery>
    <scenery id="graves" name="graves" aka="grave, view, grass, path" pronoun="they">
      Old sailors, mostly, who died in bed and were annoyed.
    </scenery>
    <thing id="church" name="church" aka="door, windows" is="scenery">
      <description>St Peter’s. They still sing the hymn for those in peril, but quickly.</description>
      <refuse action="enter open">It is locked between miracles.</refuse>
    </thing>
    <thing id="thrift" name="bed of thrift" aka="flowers, pinks" is="scenery">
      <description>Someone weeds it, with a ruler.</description>
      <instead action="smell">Honey, and good housekeeping.</instead>
    </thing>

    <picture src="art/rooms/churchyard.svg">
      <hotspot thing="church" x="40" y="0" width="480" height="460"/>
      <hotspot thing="graves" x="35" y="419" width="235" height="125"/>
      <hotspot thing="keeper_stone" x="330" y="357" width="178" height="226"/>
      <hotspot thing="memorial" x="590" y="205" width="170" height="340"/>
      <hotspot thing="thrift" x="520" y="550" width="230" height="60"/>
      <hotspot exit="east" x="1130" y="440" width="150" height="150"/>
    </picture>
  </room>
</world>
