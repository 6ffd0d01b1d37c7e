<?xml version="1.0" encoding="UTF-8"?>
<!-- Other words for what a world has named. One is used only if no thing has it in its name and no description in sight
     has it, and the player is told. -->
<library>
  <!-- Each word of an entry may stand for any other. -->
  <words id="synonyms">
    sofa|couch|settee|divan, armchair|easy chair|recliner, wardrobe|closet|armoire, cupboard|cabinet|closet|locker,
    dresser|chest of drawers|bureau, bookcase|bookshelf|book case|book shelf|shelves, shelf|ledge|rack,
    counter|countertop|counter top|worktop|work top, workbench|bench|worktable, nightstand|night stand|bedside table,
    rug|carpet|mat, doormat|mat, curtain|drape|blind, cushion|pillow, blanket|quilt|duvet|bedspread|comforter|covers,
    bed|bunk|cot|berth, mirror|looking glass, painting|picture|portrait|artwork, photograph|photo|picture|snapshot|pic,
    statue|sculpture|statuette|figurine, fireplace|hearth|grate, mantelpiece|mantel|mantlepiece|mantle,
    fridge|refrigerator|icebox, stove|cooker|oven|hob|stovetop, sink|basin|washbasin|sinkbasin, tap|faucet|spigot,
    bath|bathtub|tub, toilet|loo|lavatory|wc,
    bin|dustbin|trash|trash can|trashcan|garbage|garbage can|garbagecan|rubbish bin|trash bin|wastebasket|waste basket,
    rubbish|trash|garbage|litter|junk, television|tv|telly|tv set,
    telephone|phone|cellphone|cell phone|mobile|smartphone, computer|pc|laptop|terminal, screen|monitor|display,
    radio|wireless, remote|remote control|clicker, torch|flashlight|flash light, lamp|lantern,
    bulb|lightbulb|light bulb, heater|radiator, boiler|furnace, engine|motor,
    machine|device|contraption|gadget|apparatus, cup|mug|teacup, glass|tumbler|beaker|goblet|wineglass, bottle|flask,
    vial|phial, jug|pitcher|ewer, pot|pan|saucepan, frying pan|skillet, plate|dish|platter|saucer, bucket|pail,
    barrel|cask|keg, box|crate|carton, chest|trunk|coffer, safe|strongbox|vault, bag|sack,
    rucksack|backpack|back pack|knapsack|pack|haversack, handbag|purse, wallet|purse|billfold, suitcase|luggage|valise,
    parcel|package|packet, basket|hamper, cloth|rag|dishcloth|duster, handkerchief|hanky|hankie|tissue,
    napkin|serviette, broom|brush, spade|shovel, spanner|wrench, crowbar|prybar|pry bar|jemmy, axe|ax|hatchet,
    pickaxe|pickax|mattock, hammer|mallet, scissors|shears|clippers, knife|blade|dagger, gun|pistol|revolver|handgun,
    rope|cord, string|twine|thread|cord, wire|cable|flex, stick|branch|twig, cane|walking stick|staff, pole|rod,
    plank|board, stone|rock|pebble|boulder, gem|jewel|gemstone, oar|paddle, ladder|stepladder, umbrella|brolly|parasol,
    magnifying glass|magnifier|lens, telescope|spyglass, glasses|spectacles|specs|eyeglasses, watch|wristwatch,
    necklace|pendant|locket, amulet|talisman|charm, coat|jacket|overcoat|raincoat|parka|anorak, cloak|cape, hat|cap,
    sweater|jumper|pullover|jersey|cardigan, trousers|pants|slacks|jeans, dress|gown|frock,
    robe|bathrobe|dressing gown, shoe|boot|sneaker|trainer, glove|mitten|mitt|gauntlet, scarf|muffler|shawl,
    armour|armor, newspaper|paper|news paper|gazette, magazine|mag, diary|journal, notebook|notepad|note book|jotter,
    logbook|log|ledger|register, letter|note|message, leaflet|pamphlet|brochure|flyer|flier|booklet,
    sign|notice|signpost|placard|plaque, noticeboard|notice board|bulletin board, blackboard|chalkboard|whiteboard,
    timetable|schedule, manual|handbook|instructions, map|chart, badge|id|id card|warrant card|credentials, keycard|key card|swipe card,
    cheque|check, banknote|bill, eraser|rubber, biscuit|cookie|cracker, sweet|candy|toffee, crisps|chips,
    jam|jelly|marmalade, bread|loaf, soup|broth|stew, beer|ale|lager, whisky|whiskey|scotch, pill|tablet|capsule,
    medicine|medication|meds, potion|elixir, petrol|gas|gasoline|fuel, cigarette|cig|ciggie,
    cat|kitty|kitten|kitty cat|pussycat|moggy, dog|doggy|doggie|puppy|pup|hound|pooch|mutt,
    horse|pony|mare|stallion|steed, rabbit|bunny|hare, mouse|rat, hen|chicken, pig|hog|piggy, frog|toad, snake|serpent,
    gull|seagull, crow|raven, ghost|spirit|phantom|spectre|specter, robot|bot|droid|android, corpse|dead body|cadaver,
    skeleton|bones, policeman|cop|constable|officer|police officer, doctor|doc|physician,
    bartender|barman|barmaid|barkeep|barkeeper, shopkeeper|storekeeper|merchant|vendor|clerk, guard|sentry|watchman,
    priest|vicar|parson|minister, wizard|mage|magician|sorcerer, captain|skipper, smith|blacksmith, mother|mum|mom, father|dad,
    grandmother|grandma|granny|gran, grandfather|grandpa|grandad, child|kid, car|automobile|auto, lorry|truck|van,
    bicycle|bike, cart|wagon|trolley, wheelbarrow|barrow, boat|rowboat|dinghy|skiff, aeroplane|airplane|plane|aircraft,
    lift|elevator, hatch|trapdoor|trap door|hatchway, grating|grate|grille|vent, hole|pit, bush|shrub|hedge,
    stream|brook|creek|river, pond|pool, sea|ocean, grave|tomb, gravestone|tombstone|headstone,
    coffin|casket|sarcophagus, lounge|living room|livingroom|sitting room|parlour|parlor|front room,
    hall|hallway|corridor, lobby|foyer, cellar|basement, attic|loft, bathroom|restroom|washroom, garden|yard|backyard,
    study|office, laboratory|lab, shop|store, pub|tavern|inn, pantry|larder, forest|woods, jetty|pier|dock|quay|wharf,
    beach|shore
  </words>

  <!-- A word on the left may stand for any on the right. -->
  <words id="wider-nouns">
    plant > fern|ivy|cactus|vine|palm|shrub|bush|flower|weed|herb|houseplant|geranium|orchid|aspidistra|seedling,
    flower > rose|tulip|daisy|lily|orchid|daffodil|poppy|violet|sunflower|geranium|carnation|bouquet|blossom,
    tree > oak|elm|pine|willow|birch|beech|maple|yew|fir|sycamore|sapling,
    fruit > apple|pear|orange|banana|peach|plum|lemon|grape|melon|cherry|berry|mango|fig,
    vegetable|veg|veggie > carrot|potato|onion|cabbage|lettuce|turnip|tomato|leek|cucumber|pepper,
    meat > steak|ham|beef|pork|sausage|bacon|mutton|chop,
    fish > herring|salmon|trout|cod|mackerel|goldfish|sardine|kipper|eel|carp,
    bird > parrot|crow|raven|gull|seagull|pigeon|owl|sparrow|canary|hen|duck|goose|magpie|robin|hawk|eagle|heron,
    animal|creature|beast > cat|dog|horse|cow|goat|sheep|pig|rat|mouse|rabbit|fox|wolf|bear|donkey|monkey|deer,
    monster|creature|beast > troll|dragon|ogre|goblin|orc|zombie|demon,
    bug|insect > beetle|ant|fly|moth|spider|bee|wasp|cockroach|butterfly,
    weapon > sword|dagger|knife|axe|gun|pistol|revolver|rifle|shotgun|spear|club|mace|bow|crossbow,
    gun > rifle|shotgun|musket|blaster, sword|blade > sword|sabre|saber|cutlass|rapier|broadsword|katana,
    knife > penknife|cleaver|scalpel,
    tool > hammer|spanner|wrench|screwdriver|saw|pliers|chisel|crowbar|drill|trowel|spade|shovel,
    instrument > piano|guitar|violin|fiddle|flute|drum|trumpet|harp|organ|lute|accordion,
    book > novel|diary|journal|notebook|logbook|ledger|manual|tome|volume|bible|atlas|dictionary|cookbook|textbook|paperback|guidebook|spellbook|almanac,
    paper|document|piece of paper|sheet of paper > letter|note|page|scroll|parchment|leaflet|receipt|contract|certificate|telegram|memo|report|document,
    mail > letter|envelope|postcard|parcel, card > postcard|keycard, key > keycard|passkey|latchkey,
    money|cash > coins|banknotes|dollars|pennies|shillings,
    coin > penny|shilling|sovereign|dime|nickel|doubloon|sixpence,
    jewellery|jewelry > ring|necklace|bracelet|brooch|earring|pendant|locket,
    gem|jewel|gemstone > diamond|ruby|emerald|sapphire|pearl|opal|crystal,
    hat > helmet|bonnet|beret|fedora|bowler|beanie, shoe|footwear > slipper|sandal|boot|clog|wellington,
    bag > rucksack|backpack|knapsack|handbag|satchel|pouch|purse|holdall|briefcase|suitcase,
    case > suitcase|briefcase|bookcase,
    box > chest|toolbox|mailbox|letterbox|matchbox|lunchbox|strongbox|shoebox|casket|fusebox,
    chair > armchair|stool|throne|recliner|deckchair|wheelchair, table > desk|workbench|nightstand|sidetable,
    cup > goblet|chalice|tankard|beaker|tumbler, pot > teapot|flowerpot|cauldron|kettle|vase|urn,
    bottle > vial|phial|decanter|canteen, light > lamp|lantern|torch|flashlight|bulb,
    lamp > desklamp|floorlamp|headlamp, bell > doorbell|handbell, doorbell > bell|buzzer,
    brush > toothbrush|hairbrush|paintbrush, ball > football|baseball|basketball, toy > doll|teddy|puppet,
    window > porthole|skylight, door > gate|hatch|trapdoor, boat > ship|ferry|barge|canoe|raft|yacht|lifeboat,
    wood > log|plank|firewood|driftwood|timber|kindling,
    alcohol|booze|liquor > whisky|whiskey|rum|gin|brandy|vodka|wine|beer|ale|sherry
  </words>

  <!-- Each may stand for a longer word that ends in it, as "book" does for a logbook. -->
  <words id="compound-heads">
    bag, ball, basket, bed, bell, berry, bird, board, boat, book, bottle, box, brush, cake, card, case, chair, cloth, coat, cup, door,
    fish, flower, glass, gun, hammer, jacket, knife, ladder, lamp, light, pad, pan, paper, phone, pipe, pot, shelf, stick, stone,
    stool, suit, sword, watch, wheel, loft, house, yard, shed, driver, maker, rope
  </words>

  <words id="degree-stems">er > |e, est > |e, ier > y, iest > y, gger > g, ggest > g, nner > n, nnest > n, tter > t, ttest > t</words>
  <words id="singular-stems">s >, es >, ies > y, ves > f|fe</words>
</library>
