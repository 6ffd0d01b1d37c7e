<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/yard.svg" start="1300,780" scroll="true">
    <layer src="../art/layers/chimney-smoke.svg" x="1447" y="74" frames="8" fps="4"/>
    <perspective top="765" top-scale="0.48" bottom="845" bottom-scale="0.59"/>
    <walkway points="300,765 300,845 2300,845 2300,765"/>
    <hotspot thing="aerial" x="2435" y="143" width="100" height="393"/>
    <hotspot thing="aurora" points="0,280 800,290 1400,90 1700,280 2600,250 2600,0 0,0" stand="1750,800" face="up"/>
    <hotspot thing="dome_outside" points="982,136 917,153 868,183 828,227 799,279 777,362 795,670 1200,675 1223,382
             1200,279 1123,135" stand="950,771" face="up"/>
    <hotspot thing="house" points="1060,630 1620,630 1650,455 1570,330 1110,330 1030,455" stand="1340,771" face="up"/>
    <hotspot exit="west" points="150,405 56,507 90,745 535,740 564,507 474,407" stand="440,771" face="left"/>
    <hotspot thing="rope_line" points="1419,621 1406,631 1410,739 1428,776 2166,781 2094,630" stand="1760,775"
             face="up"/>
    <hotspot thing="rope_line" points="1187,623 533,630 467,781 1167,776 1182,763 1190,739" stand="860,775" face="up"/>
    <hotspot exit="east" points="2267,421 2170,464 2087,531 2115,745 2420,750 2455,531 2369,464" stand="2190,771"
             face="right"/>
    <hotspot thing="snow" points="2200,850 500,850 500,900 2200,900" stand="1100,839" face="down"/>
    <hotspot exit="north" points="1298,382 1234,429 1180,494 1205,725 1390,730 1420,494 1366,429" stand="1300,771"
             face="up"/>
    <hotspot thing="fjord" points="1742,498 1635,515 1640,640 2085,635 2080,510" stand="1830,771" face="up"/>
    <hotspot thing="signal" points="1991,241 1918,296 1912,376 1975,692 1987,700 1996,690 2038,298" stand="1900,771"
             face="right"/>
  </picture>
</part>
