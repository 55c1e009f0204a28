- name: "Ambush gives an action once the card has resolved, and it can chain"
  source: Part 7, Ambush
  p1: {hand: ["Cash = event; Ambush; play: gain 1 resource", Tent = support cost 1; Ambush]}
  steps:
    - p1: [play Cash, play Tent, activate Pawn1]
  expect:
    next: p2

- name: Ambush outside one's turn is taken at once
  source: Part 7, Ambush
  p2:
    play: ["Spy = support; after opponents.characters is activated: play one of you.hand"]
    hand: [Cash = event; Ambush]
  steps:
    - p1: activate Pawn1
  expect:
    next: p2 extra

- name: a card can gain Ambush from another
  source: Part 7, Ambush
  p1: {play: ["Post = support; ongoing: you.upgrades gains Ambush"], hand: [Hat = upgrade]}
  steps:
    - p1: play Hat
  expect:
    next: p1 extra

- name: the end of the action phase cancels the extra action
  source: Part 7, Ambush
  p1: {hand: ["Flee = event; Ambush; play: end the action phase"]}
  steps:
    - p1: play Flee
  expect:
    round: 2
    next: p1

- name: "Guardian takes any opposing damage die, modifier or costly"
  source: Part 7, Guardian
  p1: {play: [Wall = character; Guardian (shields 1)], pool: [1RD]}
  p2: {pool: [3MD1, +2RD, 2ID, 1Sh]}
  steps:
    - p1: activate Wall
    - offers: [done, pick 3MD1, pick +2RD, pick 2ID]
    - p1: pick 3MD1
  expect:
    Wall: damage 2 shields 0
    p2: {pool: [+2RD, 2ID, 1Sh]}
    next: p2

- name: Guardian is optional
  source: Part 7, Guardian
  p1: {play: [Wall = character; Guardian]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Wall, done]
  expect:
    Wall: damage 0
    p2: {pool: [2RD]}

- name: a guardian that falls still removes the die
  source: Part 7, Guardian
  p1: {play: [Wall = character; Guardian (damage 9), Ace = character]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Wall, pick 2RD]
  expect:
    Wall: defeated
    p2: {pool: []}

- name: a die worth nothing is still removed under arh
  source: Part 7, Guardian
  rules: arh
  p1: {play: [Wall = character; Guardian]}
  p2: {play: [Bay = support die XRD 1MD 1F 1Sh 1R -; x count you.hand], pool: [Bay XRD]}
  steps:
    - p1: [activate Wall, pick Bay XRD]
  expect:
    Wall: damage 0
    p2: {pool: []}

- name: a die worth nothing is still removed under ffg-launch
  source: Part 7, Guardian
  rules: ffg-launch
  p1: {play: [Wall = character; Guardian]}
  p2: {play: [Bay = support die XRD 1MD 1F 1Sh 1R -; x count you.hand], pool: [Bay XRD]}
  steps:
    - p1: [activate Wall, pick Bay XRD]
  expect:
    Wall: damage 0
    p2: {pool: []}

- name: a die worth nothing is still removed under ffg-revised
  source: Part 7, Guardian
  rules: ffg-revised
  p1: {play: [Wall = character; Guardian]}
  p2: {play: [Bay = support die XRD 1MD 1F 1Sh 1R -; x count you.hand], pool: [Bay XRD]}
  steps:
    - p1: [activate Wall, pick Bay XRD]
  expect:
    Wall: damage 0
    p2: {pool: []}

- name: a keyword gained twice works once
  source: Part 7, Keywords
  p1: {play: [Wall = character; Guardian, "Post = upgrade; ongoing: host gains Guardian (on Wall)"]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: [activate Wall, pick 2RD]
  expect:
    p2: {pool: [3RD]}
    next: p2

- name: a lost keyword stays lost however it is gained
  source: Part 7, Keywords
  p1:
    play: ["Ban = support; ongoing: characters loses Guardian", Wall = character; Guardian, "Post = upgrade; ongoing: host gains Guardian (on Wall)"]
  p2: {pool: [2RD]}
  steps:
    - p1: activate Wall
  expect:
    next: p2

- name: "a mod goes on one's own matching card, and rolls with it"
  source: Part 7, Modify
  p1:
    play: [Tank = support vehicle die 2RD 1MD 1F 1Sh 1R -, Tent = support, Bike = upgrade vehicle (on Pawn1)]
    hand: [Gun = upgrade mod die 3RD 1MD 1F 1Sh 1R -; modify vehicle support]
  p2: {play: [Jet = support vehicle]}
  luck: [Tank 2RD, Gun 3RD]
  steps:
    - p1: play Gun
    - p2: pass
    - p1: activate Tank
  expect:
    Gun: on Tank
    p1: {pool: [Tank 2RD, Gun 3RD]}

- name: Modify is not a restriction that can be ignored
  source: Part 7, Modify
  p1:
    hand: ["Cue = event; play: play one of you.hand ignoring restrictions", Gun = upgrade mod; modify vehicle support]
  steps:
    - lacks: [play Gun]
    - p1: play Cue
  expect:
    Gun: in hand

- name: "a support holds three mods, and loses them when it goes"
  source: Part 7, Modify
  p1:
    play: [Tank = support vehicle, 3x Fin = upgrade mod; modify vehicle support (on Tank)]
    hand: [Gun = upgrade mod; modify vehicle support, "Snap = event; play: discard supports"]
    replaced: true
  steps:
    - p1: [play Gun, pick Fin]
    - p2: pass
    - p1: play Snap
  expect:
    p1: {discard: [3x Fin, Gun, Snap, Tank]}

- name: "a pilot activates a vehicle, and flies it until the round ends"
  source: Part 7, Piloting
  p1: {play: [Ace = character; Piloting, Jet = support vehicle die 2RD 1MD 1F 1Sh 1R -]}
  luck: [2RD]
  steps:
    - p1: [activate Ace, yes]
    - expect: {Jet: piloted exhausted, p1: {pool: [Jet 2RD]}}
    - p2: pass
    - p1: pass
  expect:
    Jet: not piloted

- name: "a pilot can change to an exhausted vehicle, and leaves the old one"
  source: Part 7, Piloting
  p1: {play: [Jet = support vehicle, Tank = support vehicle (exhausted), Ace = character; Piloting (piloting Jet)]}
  steps:
    - p1: [activate Ace, yes, pick Tank]
  expect:
    Jet: not piloted
    Tank: piloted

- name: a vehicle is piloted until its last pilot is gone
  source: Part 7, Piloting
  p1:
    play: [Jet = support vehicle, Ace = character (damage 9 piloting Jet), Bo = character (damage 9 piloting Jet), Cy = character]
    pool: [1RD, 2RD]
  steps:
    - p1: [resolve 1RD, pick Ace]
    - expect: {Jet: piloted}
    - p1: [resolve 2RD, pick Bo]
  expect:
    Jet: not piloted

- name: "Redeploy ignores restrictions, and takes the die out of the pool under arh"
  source: Part 7, Redeploy
  rules: arh
  p1: {pool: [2RD]}
  p2:
    play: [Bo = blue character (damage 9), Cy = red character, Gun = upgrade die 3RD 1MD 1F 1Sh 1R -; Redeploy; only blue (exhausted on Bo)]
    pool: [Gun 3RD]
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: exhausted dice 1 on Cy
    p2: {pool: []}

- name: "Redeploy ignores restrictions, and takes the die out of the pool under ffg-launch"
  source: Part 7, Redeploy
  rules: ffg-launch
  p1: {pool: [2RD]}
  p2:
    play: [Bo = blue character (damage 9), Cy = red character, Gun = upgrade die 3RD 1MD 1F 1Sh 1R -; Redeploy; only blue (exhausted on Bo)]
    pool: [Gun 3RD]
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: exhausted dice 1 on Cy
    p2: {pool: []}

- name: "Redeploy ignores restrictions, and takes the die out of the pool under ffg-revised"
  source: Part 7, Redeploy
  rules: ffg-revised
  p1: {pool: [2RD]}
  p2:
    play: [Bo = blue character (damage 9), Cy = red character, Gun = upgrade die 3RD 1MD 1F 1Sh 1R -; Redeploy; only blue (exhausted on Bo)]
    pool: [Gun 3RD]
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: exhausted dice 1 on Cy
    p2: {pool: []}

- name: Redeploy can be declined under arh
  source: Part 7, Redeploy
  rules: arh
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: no
  expect:
    Gun: in discard

- name: Redeploy can be declined under ffg-launch
  source: Part 7, Redeploy
  rules: ffg-launch
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: no
  expect:
    Gun: in discard

- name: Redeploy can be declined under ffg-revised
  source: Part 7, Redeploy
  rules: ffg-revised
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: no
  expect:
    Gun: in discard

- name: Redeploy does not save an upgrade from an effect under arh
  source: Part 7, Redeploy
  rules: arh
  p1: {hand: ["Snap = event; play: discard upgrades"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: play Snap
  expect:
    Gun: in discard

- name: Redeploy does not save an upgrade from an effect under ffg-launch
  source: Part 7, Redeploy
  rules: ffg-launch
  p1: {hand: ["Snap = event; play: discard upgrades"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: play Snap
  expect:
    Gun: in discard

- name: Redeploy does not save an upgrade from an effect under ffg-revised
  source: Part 7, Redeploy
  rules: ffg-revised
  p1: {hand: ["Snap = event; play: discard upgrades"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: play Snap
  expect:
    Gun: in discard

- name: Redeploy works when an effect defeats the host under arh
  source: Part 7, Redeploy
  rules: arh
  p1: {hand: ["Doom = event; play: defeat one of opponent.characters"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [play Doom, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy

- name: Redeploy works when an effect defeats the host under ffg-launch
  source: Part 7, Redeploy
  rules: ffg-launch
  p1: {hand: ["Doom = event; play: defeat one of opponent.characters"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [play Doom, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy

- name: Redeploy works when an effect defeats the host under ffg-revised
  source: Part 7, Redeploy
  rules: ffg-revised
  p1: {hand: ["Doom = event; play: defeat one of opponent.characters"]}
  p2: {play: [Bo = character, Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [play Doom, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy

- name: Redeploy onto a full character forces a discard under arh
  source: Part 7, Redeploy
  rules: arh
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo), 3x Hat = upgrade (on Cy)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: [yes, pick Hat]
  expect:
    Gun: on Cy
    p2: {discard: [Hat]}

- name: Redeploy onto a full character forces a discard under ffg-launch
  source: Part 7, Redeploy
  rules: ffg-launch
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo), 3x Hat = upgrade (on Cy)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: [yes, pick Hat]
  expect:
    Gun: on Cy
    p2: {discard: [Hat]}

- name: Redeploy onto a full character forces a discard under ffg-revised
  source: Part 7, Redeploy
  rules: ffg-revised
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo), 3x Hat = upgrade (on Cy)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: [yes, pick Hat]
  expect:
    Gun: on Cy
    p2: {discard: [Hat]}

- name: a redeployed upgrade was never discarded under arh
  source: Part 7, Redeploy
  rules: arh
  p1:
    pool: [2RD]
    play: ["Loot = support; after any card is discarded or taken from play if that upgrade: gain 1 resource"]
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy
    p1: {resources: 0}

- name: a redeployed upgrade was never discarded under ffg-launch
  source: Part 7, Redeploy
  rules: ffg-launch
  p1:
    pool: [2RD]
    play: ["Loot = support; after any card is discarded or taken from play if that upgrade: gain 1 resource"]
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy
    p1: {resources: 0}

- name: a redeployed upgrade was never discarded under ffg-revised
  source: Part 7, Redeploy
  rules: ffg-revised
  p1:
    pool: [2RD]
    play: ["Loot = support; after any card is discarded or taken from play if that upgrade: gain 1 resource"]
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Gun: on Cy
    p1: {resources: 0}

- name: "Detect shows a card not yet detected, until the action phase ends"
  source: Part 7, Detect
  p1: {play: [Spy = character; Detect]}
  p2: {hand: [Gem = event (detected), Dud = event]}
  steps:
    - p1: activate Spy
    - expect: {Dud: detected, p1: {sees: [Gem, Dud]}}
    - p2: pass
    - p1: pass
    - expect: {Dud: not detected, Gem: not detected}
    - p2: done

- name: "a detected card can be played or spent on a reroll, and is then not detected"
  source: Part 8, Detected cards
  p1: {hand: [Gem = event (detected)], pool: [2RD]}
  steps:
    - has: [play Gem, reroll with Gem]
    - p1: play Gem
  expect:
    Gem: in discard not detected

- name: revealing neither starts nor ends detection
  source: Part 8, Detected cards
  p1: {hand: ["Peek = event; play: reveal opponent.hand"]}
  p2: {hand: [Gem = event (detected), Dud = event]}
  steps:
    - p1: play Peek
  expect:
    Gem: detected
    Dud: not detected

- name: Detect 2 shows two cards
  source: Later rules, Keywords with a number
  p1: {play: [Spy = character; Detect 2]}
  p2: {hand: [Gem = event, Dud = event, Junk = event]}
  luck: [Gem, Junk]
  steps:
    - p1: activate Spy
  expect:
    Gem: detected
    Junk: detected
    Dud: not detected

- name: Guardian 2 takes up to two dice under arh
  source: Later rules, Keywords with a number
  rules: arh
  p1: {play: [Wall = character; Guardian 2]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [activate Wall, pick 1RD, pick 2RD]
  expect:
    Wall: damage 3
    p2: {pool: [3RD]}
    next: p2

- name: Guardian 2 takes up to two dice under ffg-launch
  source: Later rules, Keywords with a number
  rules: ffg-launch
  p1: {play: [Wall = character; Guardian 2]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [activate Wall, pick 1RD, pick 2RD]
  expect:
    Wall: damage 3
    p2: {pool: [3RD]}
    next: p2

- name: Guardian 2 takes up to two dice under ffg-revised
  source: Later rules, Keywords with a number
  rules: ffg-revised
  p1: {play: [Wall = character; Guardian 2]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [activate Wall, pick 1RD, pick 2RD]
  expect:
    Wall: damage 3
    p2: {pool: [3RD]}
    next: p2

- name: "Renew plays from the discard pile at its own cost, and sets the card aside"
  source: Later rules, Renew
  p1: {discard: ["Study = event cost 3; Renew 1; play: draw 1", Dear = event; Renew 2], resources: 1}
  steps:
    - lacks: [renew Dear]
    - p1: renew Study
  expect:
    p1: {resources: 0, hand: 1, aside: [Study]}

- name: "from the hand, a card with Renew has its usual cost and is discarded"
  source: Later rules, Renew
  p1: {hand: [Study = event cost 3; Renew 1], resources: 3}
  steps:
    - p1: play Study
  expect:
    p1: {resources: 0, discard: [Study]}

- name: a renewed upgrade is set aside when it leaves play
  source: Later rules, Renew
  p1: {discard: [Hat = upgrade cost 3; Renew 1], resources: 1}
  p2: {hand: ["Snap = event; play: discard upgrades"]}
  steps:
    - p1: renew Hat
    - expect: {Hat: on Pawn1}
    - p2: play Snap
  expect:
    p1: {aside: [Hat], discard: []}

- name: "Charm may mark any character, and the token outlasts the round"
  source: Later rules, Charm
  p1: {play: [Ace = character; Charm]}
  p2: {play: [Bo = character (charm 1)]}
  steps:
    - p1: [activate Ace, yes]
    - offers: [pick Ace, pick Bo]
    - p1: pick Bo
    - p2: pass
    - p1: pass
  expect:
    Bo: charm 2
    round: 2

- name: "one action removes one of the character's dice, and the next action another"
  source: Later rules, Resilience
  p1: {hand: ["2x Jam = event; play: remove opponent.pool"]}
  p2:
    play: [Bo = character die 2RD 1MD 1F 1Sh 1R -; Resilience (elite), Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Bo)]
    pool: [Bo 2RD, Bo 1F, Gun 3RD]
  steps:
    - p1: [play Jam, pick Bo 2RD]
    - expect: {p2: {pool: [Bo 1F]}}
    - p2: pass
    - p1: play Jam
  expect:
    p2: {pool: []}

- name: two removals in one action still take one die
  source: Later rules, Resilience
  p1: {hand: [Jam = made1]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -; Resilience (elite)], pool: [Bo 2RD, Bo 1F]}
  script: |
    card made1 "Jam"
      event
      play:
        remove dice showing ranged
        remove dice showing focus
  steps:
    - p1: play Jam
  expect:
    p2: {pool: [Bo 1F]}

- name: an extra action can remove another die
  source: Later rules, Resilience
  p1: {hand: ["2x Jam = event; Ambush; play: remove one of opponent.pool"]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -; Resilience (elite)], pool: [Bo 2RD, Bo 1F]}
  steps:
    - p1: [play Jam, pick Bo 2RD, play Jam]
  expect:
    p2: {pool: []}

- name: the controller's own removals count too
  source: Later rules, Resilience
  p1:
    play: ["Bo = character die 2RD 1MD 1F 1Sh 1R -; Resilience; action: remove self.pool (elite)"]
    pool: [Bo 2RD, Bo 1F]
  steps:
    - p1: [use Bo, pick Bo 1F]
  expect:
    p1: {pool: [Bo 2RD]}

- name: resolving is not removing
  source: Later rules, Resilience
  p1: {play: [Bo = character die 2R 1MD 1F 1Sh 1R -; Resilience (elite)], pool: [Bo 2R, Bo 1R]}
  steps:
    - p1: [resolve Bo 2R, resolve Bo 1R]
  expect:
    p1: {pool: [], resources: 3}
