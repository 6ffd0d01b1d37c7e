<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/dome.svg" start="260,820">
    <layer src="../art/layers/body.svg" x="668" y="748" baseline="820"/>
    <layer src="../art/layers/dome-lantern.svg" x="542" y="691" baseline="812"/>
    <perspective top="725" top-scale="0.58" bottom="885" bottom-scale="0.94"/>
    <walkway points="130,790 30,810 30,885 1570,885 1570,800 1300,755 800,725 300,755"/>
    <obstacle points="600,720 600,776 490,776 490,720"/>
    <obstacle points="590,778 590,832 1040,832 1040,778"/>
    <obstacle points="965,700 965,784 1260,784 1260,700"/>
    <hotspot thing="counterweights" x="353" y="225" width="51" height="153"/>
    <hotspot thing="counterweights" x="1370" y="211" width="110" height="91"/>
    <hotspot thing="telescope" points="1055,208 1029,288 989,554 980,768 1235,773 1240,738 1191,288 1160,203"
             stand="1000,838" face="right"/>
    <hotspot thing="telescope" points="930,430 1440,0 1240,0 900,290 890,370" stand="1000,838" face="up"/>
    <hotspot exit="south" points="106,465 103,764 277,743 281,478 192,435" stand="200,790" face="left"/>
    <hotspot thing="rising_floor" points="980,895 1570,895 1570,810 980,810" stand="1100,850" face="down"/>
    <hotspot thing="body" points="813,747 716,758 666,821 767,844 1000,833 1053,821 990,752" stand="700,850"
             face="right"/>
    <hotspot thing="high_gate" points="835,103 711,144 716,252 829,247 864,141 852,107" stand="900,850" face="up"/>
    <hotspot thing="lantern" points="669,688 566,706 539,753 549,799 611,817 678,813 717,777 701,732" stand="560,835"
             face="right"/>
    <hotspot thing="chair" points="540,600 501,618 507,770 577,776 589,618 578,605" stand="480,800" face="right"/>
    <hotspot thing="dome_porthole" points="442,74 442,150 518,150 518,74" stand="484,750" face="up"/>
  </picture>
</part>
