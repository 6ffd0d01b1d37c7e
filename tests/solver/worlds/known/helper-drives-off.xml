<world format="1" title="Helper drives off" start="hall">
  <room id="hall" name="Hall"><exit dir="east" to="goal" oneway="true" if="actor in cart">Only by cart.</exit>
    <thing id="cart" name="cart" is="vehicle fixed"/>
    <thing id="bob" name="Bob" article="" is="person" obeys="true"/>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
