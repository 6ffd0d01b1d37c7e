<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/shaft.svg" start="680,850">
    <layer src="../art/layers/weight-down.svg" x="754" y="314" baseline="790" if="not weight.raised"/>
    <layer src="../art/layers/weight-up.svg" x="754" y="228" baseline="790" if="weight.raised"/>
    <layer src="../art/layers/paper-corner.svg" x="795" y="788" baseline="791" if="not weight.raised"/>
    <layer src="../art/layers/windlass.svg" x="379" y="568" baseline="796"/>
    <layer src="../art/layers/shaft-chain.svg" x="87" y="0" baseline="905"/>
    <perspective top="770" top-scale="1.12" bottom="880" bottom-scale="1.35"/>
    <walkway points="380,770 300,880 1300,880 1220,770"/>
    <obstacle points="955,750 955,806 745,806 745,750"/>
    <obstacle points="610,750 610,808 415,808 415,750"/>
    <hotspot thing="cobweb" x="1092" y="401" width="107" height="120"/>
    <hotspot thing="shaft_lantern" x="439" y="377" width="64" height="110"/>
    <hotspot thing="chains" x="80" y="0" width="75" height="455"/>
    <hotspot thing="chains" x="1472" y="0" width="67" height="334"/>
    <hotspot thing="mouse" x="1070" y="701" width="96" height="59"/>
    <hotspot thing="flue" points="1235,152 1235,511 1260,629 1301,670 1329,682 1532,695 1600,688 1600,513 1342,0 1246,0"
             stand="1210,830" face="right"/>
    <hotspot exit="out" points="349,448 85,470 85,800 141,900 231,900 349,769" stand="340,850" face="left"/>
    <hotspot thing="weight" points="845,312 755,568 755,780 769,793 932,793 945,779 945,568 859,318" stand="700,815"
             face="right" if="not weight.raised"/>
    <hotspot thing="rungs" points="565,11 547,679 558,699 640,700 653,679 639,18 631,10" stand="616,780" face="up"/>
    <hotspot thing="weight" points="846,227 756,305 756,523 769,533 935,532 945,519 944,305 872,234" stand="700,815"
             face="right" if="weight.raised"/>
    <hotspot thing="windlass" points="503,568 475,580 379,670 413,798 437,809 597,808 607,794 563,603 539,576"
             stand="400,830" face="right"/>
    <hotspot thing="chink" points="668,61 693,138 770,172 849,170 900,109 877,53 825,17 745,17" stand="700,800"
             face="up"/>
    <hotspot thing="grating" points="1015,180 1020,289 1165,284 1160,175" stand="1090,790" face="up"/>
    <hotspot thing="ratchet" points="509,569 472,599 473,646 488,665 568,709 589,666 571,598 556,579" stand="690,825"
             face="left"/>
    <hotspot thing="corner" points="785,775 776,784 776,822 785,831 855,831 864,822 864,784 855,775" stand="715,830"
             face="right"/>
  </picture>
</part>
