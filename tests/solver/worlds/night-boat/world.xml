<world format="1" title="The Night Boat" start="promenade">
  <intro>
    The Countess's emeralds are gone, and the boat is full of suspects. The captain wants a name.
    <later turns="39" id="warning">Eight bells. The lights are lowered aft.</later>
    <later turns="44" id="meeting"><send target="#_purser" event="tryst"/></later>
  </intro>

  <kind id="evidence">
    <var id="noted" value="false"/>
    <after action="examine" if="not self.noted">
      You make a note of it.
      <set var="self.noted" to="true"/>
      <set var="tally" to="tally + 1"/>
    </after>
  </kind>

  <kind id="witness" is="person"><var id="stage" value="0"/></kind>
  <var id="tally" value="0"/>
  <var id="witnessed" value="false"/>

  <thing id="cabin_door" name="cabin door" is="door" locked="true" key="passkey"/>
  <thing id="office_door" name="office door" is="door" locked="true" key="office_key"/>
  <thing id="hatch" name="steel hatch" is="door">
    <chart src="library:timed_door"/>
  </thing>

  <player>
    <thing id="flask" name="hip flask"/>
    <thing id="card" name="visiting card"/>
  </player>

  <region id="decks" rooms="promenade bow stern">
    <scenery name="sea" aka="water, rail">Black.</scenery>
    <instead action="throw" if="noun.held">Over the rail it goes. <remove thing="noun"/></instead>
    <each-turn><vary order="cycle"><item/><item>Spray comes over.</item><item/><item/></vary></each-turn>
  </region>

  <room id="promenade" name="Promenade Deck">
    <exit dir="north" to="bow"/>
    <exit dir="south" to="stern"/>
    <exit dir="east" to="saloon"/>
    <exit dir="up" to="bridge"/>
    <thing id="deckchair" name="deckchair" is="supporter enterable"/>
    <thing id="quoit" name="quoit"/>
  </room>

  <room id="bow" name="Bow">
    <thing id="coil" name="coil of hawser" is="fixed">
      <thing id="case" name="jewel case" is="evidence" hidden="in">
        <description>Empty, and not forced.</description>
      </thing>
    </thing>
    <thing id="boy" name="deck boy" pronoun="he" is="witness">
      <chart src="library:wander">
        <param name="area" expr="decks"/>
        <param name="least" expr="3"/>
        <param name="most" expr="6"/>
      </chart>
      <instead action="give" with="bun">
        "Ta. Somebody goes aft after eight bells. Get in the lifeboat and you'll see."
        <remove thing="bun"/>
        <set var="self.stage" to="1"/>
        <set var="lifeboat.locked" to="false"/>
        He slips aft to unlace its cover for you, and is back in a moment.
      </instead>
      <topic>"I'm that hungry I can't think."</topic>
    </thing>
  </room>

  <room id="stern" name="Stern">
    <thing id="lifeboat" name="lifeboat" is="fixed container enterable openable transparent" locked="true">
      <thing id="oar" name="oar"/>
    </thing>
    <thing id="lifebelt" name="lifebelt" is="wearable"/>
    <thing id="vent" name="ventilator" is="fixed">
      <instead action="search" if="witnessed" once="true">
        On a hook inside hangs a key.
        <move thing="office_key" to="player"/>
      </instead>
    </thing>
  </room>

  <room id="bridge" name="Bridge">
    <scenery name="wheel">Brass.</scenery>
    <thing id="glasses" name="binoculars" pronoun="they"/>
    <thing id="captain" name="captain" pronoun="he" is="witness">
      <topic words="purser, crane" if="tally >= 5 and witnessed and emeralds in player and sparks.stage == 1">
        <end outcome="won">"Put Mr Crane in irons."</end>
      </topic>
      <topic words="cabin, search" if="countess.stage >= 1">
        "Tell the steward I allow it."
        <set var="self.stage" to="1"/>
      </topic>
      <topic>"Proof, sir."</topic>
    </thing>
  </room>

  <room id="saloon" name="Saloon">
    <exit dir="north" to="galley"/>
    <exit dir="south" to="smoking"/>
    <exit dir="down" to="corridor"/>
    <thing id="piano" name="piano" is="fixed supporter">
      <thing id="music" name="sheet music"/>
      <thing id="menu" name="menu"/>
    </thing>
    <thing id="countess" name="Countess" pronoun="she" is="witness">
      <topic words="emeralds, theft">"From my locked cabin!" <set var="self.stage" to="max(self.stage, 1)"/></topic>
      <topic words="receipt" if="receipt.noted">
        "I left my key with the purser at dinner. The major saw me."
        <set var="self.stage" to="2"/>
      </topic>
      <topic>She sniffs her salts.</topic>
    </thing>
  </room>

  <room id="galley" name="Galley">
    <thing id="bin" name="bread bin" is="fixed container openable">
      <thing id="bun" name="currant bun" is="edible"/>
    </thing>
    <thing id="pan" name="saucepan" is="container"/>
    <thing id="onion" name="onion" is="edible"/>
  </room>

  <room id="smoking" name="Smoking Room">
    <thing id="ashtray" name="ashtray"/>
    <thing id="cards" name="pack of cards"/>
    <thing id="major" name="major" pronoun="he" is="witness">
      <var id="huffy" value="false"/>
      <refuse action="ask tell show give" if="self.huffy">He cuts you dead.</refuse>
      <refuse action="give" as="second" if="self.huffy">He cuts you dead.</refuse>
      <topic words="cheating, cards">"How dare you, sir!" <set var="self.huffy" to="true"/></topic>
      <instead action="give" with="flask">
        He keeps it, and mellows.
        <move thing="flask" to="self"/>
        <set var="self.stage" to="1"/>
      </instead>
      <topic words="purser, crane" if="self.stage == 1 and countess.stage == 2">
        "Owes me a packet. Here's his note."
        <move thing="iou" to="player"/>
        <set var="self.stage" to="2"/>
      </topic>
      <topic>"Dry work, talking."</topic>
    </thing>
  </room>

  <room id="corridor" name="Corridor">
    <exit dir="east" to="cabin" door="cabin_door"/>
    <exit dir="west" to="office" door="office_door"/>
    <exit dir="north" to="radio"/>
    <exit dir="down" to="hold" door="hatch"/>
    <thing id="shoes" name="shoes" pronoun="they"/>
    <thing id="steward" name="steward" pronoun="he" is="witness">
      <thing id="passkey" name="passkey"/>
      <chart src="library:patrol"><param name="route" expr="[galley, saloon, corridor]"/></chart>
      <topic words="cabin, passkey" if="captain.stage == 1 and passkey in self">
        "If the captain says so."
        <move thing="passkey" to="player"/>
      </topic>
      <topic>"Sir?"</topic>
    </thing>
  </room>

  <room id="cabin" name="Countess's Cabin">
    <thing id="pillow" name="pillow">
      <thing id="receipt" name="receipt" is="evidence" hidden="under">
        <description>For one key, deposited.</description>
      </thing>
    </thing>
    <thing id="stole" name="fur stole" is="wearable"/>
    <thing id="scent" name="scent bottle"/>
  </room>

  <room id="radio" name="Wireless Room">
    <thing id="sparks" name="operator" aka="sparks" pronoun="he" is="witness">
      <topic words="amsterdam, telegram" if="ledger.noted">
        "Mr Crane wired a dealer: goods in trunk nine."
        <set var="self.stage" to="1"/>
      </topic>
      <topic>He taps on.</topic>
    </thing>
    <thing id="pad" name="message pad"/>
  </room>

  <room id="office" name="Purser's Office">
    <thing id="cabinet" name="cabinet" is="fixed container openable">
      <thing id="ledger" name="ledger" is="evidence">
        <description>A telegram to Amsterdam, not charged.</description>
      </thing>
      <thing id="stamp" name="rubber stamp"/>
    </thing>
    <thing id="jacket" name="jacket" is="fixed">
      <thing id="trunk_key" name="trunk key" hidden="in"/>
    </thing>
  </room>

  <room id="hold" name="Hold">
    <thing id="trunk" name="trunk" is="fixed container openable" locked="true" key="trunk_key">
      <refuse action="open unlock" if="sparks.stage == 0">There are two hundred trunks. Which?</refuse>
      <thing id="emeralds" name="emeralds" pronoun="they" is="evidence wearable"/>
    </thing>
    <thing id="crate" name="crate" is="container"/>
  </room>

  <thing id="iou" name="IOU" aka="note" is="evidence">
    <description>Four hundred pounds. Crane.</description>
  </thing>
  <thing id="office_key" name="office key"/>

  <thing id="purser" name="Mr Crane" aka="purser" article="" pronoun="he" is="person" in="saloon">
    <topic>"All in hand, sir."</topic>
    <scxml>
      <state id="duty"><transition event="tryst" target="going"/></state>
      <state id="going" src="library:walk">
        <param name="goal" expr="stern"/>
        <transition event="done.state.going" target="lurking"/>
      </state>
      <state id="lurking" min="3s">
        <transition event="turn" cond="player in lifeboat and not witnessed">
          <say>Crane looks round, and hangs something inside the ventilator.</say>
          <set var="witnessed" to="true"/>
        </transition>
        <next target="leaving"/>
      </state>
      <state id="leaving" src="library:walk">
        <param name="goal" expr="saloon"/>
        <transition event="done.state.leaving" target="easy"/>
      </state>
      <state id="easy"/>
    </scxml>
  </thing>
</world>
