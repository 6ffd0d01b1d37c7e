<world format="1" title="The Ferry" start="quay" clock="real">
  <var id="hoots" value="0"/>
  <room id="quay" name="Quay">
    <thing id="rope" name="rope"/>
    <scxml initial="away">
      <state id="away" min="200ms" max="400ms">
        <next target="away" weight="2"/>
        <next target="near"/>
      </state>
      <state id="near" min="100ms" max="300ms">
        <onentry><set var="hoots" to="hoots + 1"/><say>The ferry hoots.</say></onentry>
        <next target="away"/>
      </state>
    </scxml>
  </room>
</world>
