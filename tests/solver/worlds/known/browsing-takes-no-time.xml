<world format="1" title="Browsing takes no time" start="hall" time="09:00">
  <at time="09:02"><end outcome="lost">The train leaves.</end></at>
  <room id="hall" name="Booking Hall">
    <thing id="clerk" name="clerk" is="person">
      <choice label="Tickets">
        <choice label="Singles">
          <choice label="Third class">
            <choice label="One, please"><end outcome="won">Just in time.</end></choice>
          </choice>
        </choice>
      </choice>
    </thing>
  </room>
</world>
