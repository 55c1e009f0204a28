- name: a second replacement in a round is barred under arh
  source: Editions, Replacing an upgrade
  rules: arh
  p1: {play: [Old = upgrade cost 2 (on Pawn1)], hand: [Mid = upgrade cost 2, New = upgrade cost 2]}
  steps:
    - p1: play Mid
    - p2: pass
    - lacks: [play New]

- name: a second replacement in a round is allowed under ffg-launch
  source: Editions, Replacing an upgrade
  rules: ffg-launch
  p1: {play: [Old = upgrade cost 2 (on Pawn1)], hand: [Mid = upgrade cost 2, New = upgrade cost 2]}
  steps:
    - p1: play Mid
    - p2: pass
    - p1: play New
  expect:
    p1: {discard: [Old, Mid]}

- name: a second replacement in a round is allowed under ffg-revised
  source: Editions, Replacing an upgrade
  rules: ffg-revised
  p1: {play: [Old = upgrade cost 2 (on Pawn1)], hand: [Mid = upgrade cost 2, New = upgrade cost 2]}
  steps:
    - p1: play Mid
    - p2: pass
    - p1: play New
  expect:
    p1: {discard: [Old, Mid]}

- name: "Guardian follows the roll, and hurts before it removes under arh"
  source: Editions, Guardian
  rules: arh
  p1:
    play: ["Wall = character die 2RD 1MD 1F 1Sh 1R -; Guardian; before self is dealt damage: gain count opponents.pool resources"]
  p2: {pool: [3RD]}
  luck: [1F]
  steps:
    - p1: activate Wall
    - expect: {p1: {pool: [Wall 1F]}}
    - p1: pick 3RD
  expect:
    Wall: damage 3
    p1: {resources: 1}
    p2: {pool: []}

- name: "Guardian precedes the roll, and removes before it hurts under ffg-launch"
  source: Editions, Guardian
  rules: ffg-launch
  p1:
    play: ["Wall = character die 2RD 1MD 1F 1Sh 1R -; Guardian; before self is dealt damage: gain count opponents.pool resources"]
  p2: {pool: [3RD]}
  luck: [1F]
  steps:
    - p1: activate Wall
    - expect: {p1: {pool: []}}
    - p1: pick 3RD
  expect:
    Wall: damage 3
    p1: {resources: 0, pool: [Wall 1F]}
    p2: {pool: []}

- name: "Guardian precedes the roll, and removes before it hurts under ffg-revised"
  source: Editions, Guardian
  rules: ffg-revised
  p1:
    play: ["Wall = character die 2RD 1MD 1F 1Sh 1R -; Guardian; before self is dealt damage: gain count opponents.pool resources"]
  p2: {pool: [3RD]}
  luck: [1F]
  steps:
    - p1: activate Wall
    - expect: {p1: {pool: []}}
    - p1: pick 3RD
  expect:
    Wall: damage 3
    p1: {resources: 0, pool: [Wall 1F]}
    p2: {pool: []}

- name: a guardian that falls first rolls nothing under ffg-launch
  source: Editions, Guardian
  rules: ffg-launch
  p1: {play: [Wall = character die 2RD 1MD 1F 1Sh 1R -; Guardian (damage 9), Ace = character]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Wall, pick 3RD]
  expect:
    Wall: defeated
    p1: {pool: []}
    p2: {pool: []}

- name: a guardian that falls first rolls nothing under ffg-revised
  source: Editions, Guardian
  rules: ffg-revised
  p1: {play: [Wall = character die 2RD 1MD 1F 1Sh 1R -; Guardian (damage 9), Ace = character]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Wall, pick 3RD]
  expect:
    Wall: defeated
    p1: {pool: []}
    p2: {pool: []}

- name: Redeploy moves the upgrade ahead of what follows the defeat under arh
  source: Editions, Redeploy
  rules: arh
  p1: {pool: [2RD], play: ["Loot = support; after any card is defeated: gain count characters.upgrades resources"]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    p1: {resources: 1}
    Gun: on Cy

- name: Redeploy is one of the abilities that follow the defeat under ffg-launch
  source: Editions, Redeploy
  rules: ffg-launch
  p1: {pool: [2RD], play: ["Loot = support; after any card is defeated: gain count characters.upgrades resources"]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo, pick p1]
    - p2: yes
  expect:
    p1: {resources: 0}
    Gun: on Cy

- name: Redeploy is one of the abilities that follow the defeat under ffg-revised
  source: Editions, Redeploy
  rules: ffg-revised
  p1: {pool: [2RD], play: ["Loot = support; after any card is defeated: gain count characters.upgrades resources"]}
  p2: {play: [Bo = character (damage 9), Cy = character, Gun = upgrade; Redeploy (on Bo)]}
  steps:
    - p1: [resolve 2RD, pick Bo, pick p1]
    - p2: yes
  expect:
    p1: {resources: 0}
    Gun: on Cy

- name: a player orders their own triggers under arh
  source: Editions, One player's simultaneous triggers
  rules: arh
  p1:
    play: ["Fee = support; after characters is activated: gain 1 resource", "Fund = support; after characters is activated: gain you.resources resources"]
  p2: {controls: true}
  steps:
    - p1: [activate Pawn1, ability Fee]
  expect:
    p1: {resources: 2}

- name: a player orders their own triggers under ffg-revised
  source: Editions, One player's simultaneous triggers
  rules: ffg-revised
  p1:
    play: ["Fee = support; after characters is activated: gain 1 resource", "Fund = support; after characters is activated: gain you.resources resources"]
  p2: {controls: true}
  steps:
    - p1: [activate Pawn1, ability Fee]
  expect:
    p1: {resources: 2}

- name: the battlefield's controller orders another's triggers under ffg-launch
  source: Editions, One player's simultaneous triggers
  rules: ffg-launch
  p1:
    play: ["Fee = support; after characters is activated: gain 1 resource", "Fund = support; after characters is activated: gain you.resources resources"]
  p2: {controls: true}
  steps:
    - p1: activate Pawn1
    - p2: ability Fund
  expect:
    p1: {resources: 1}

- name: a player picks among their own replacements under arh
  source: Editions, One player's replacements
  rules: arh
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Luck = made1, Pity = made2]}
  script: |
    card made1 "Luck"
      support
      before characters would be defeated:
        cancel
        heal 5 from that
    card made2 "Pity"
      support
      before characters would be defeated:
        cancel
        heal 1 from that
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: ability Luck
  expect:
    Bo: damage 5

- name: the battlefield's controller picks among another's replacements under ffg-launch
  source: Editions, One player's replacements
  rules: ffg-launch
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Luck = made1, Pity = made2]}
  script: |
    card made1 "Luck"
      support
      before characters would be defeated:
        cancel
        heal 5 from that
    card made2 "Pity"
      support
      before characters would be defeated:
        cancel
        heal 1 from that
  steps:
    - p1: [resolve 2RD, pick Bo, ability Pity]
  expect:
    Bo: damage 9

- name: the battlefield's controller picks among another's replacements under ffg-revised
  source: Editions, One player's replacements
  rules: ffg-revised
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9), Luck = made1, Pity = made2]}
  script: |
    card made1 "Luck"
      support
      before characters would be defeated:
        cancel
        heal 5 from that
    card made2 "Pity"
      support
      before characters would be defeated:
        cancel
        heal 1 from that
  steps:
    - p1: [resolve 2RD, pick Bo, ability Pity]
  expect:
    Bo: damage 9

- name: a die resolves once in an action under arh
  source: Editions, One die twice
  rules: arh
  p1: {play: [Bank = made1], pool: [Bank Sp]}
  luck: [Sp]
  script: |
    card made1 "Bank"
      support die Sp 1MD 1F 1Sh 1R -
      special:
        gain 1 resource
        keep die
        reroll die
  steps:
    - p1: resolve Bank Sp
  expect:
    p1: {resources: 1, pool: [Bank Sp]}
    next: p2

- name: a die resolves once in an action under ffg-revised
  source: Editions, One die twice
  rules: ffg-revised
  p1: {play: [Bank = made1], pool: [Bank Sp]}
  luck: [Sp]
  script: |
    card made1 "Bank"
      support die Sp 1MD 1F 1Sh 1R -
      special:
        gain 1 resource
        keep die
        reroll die
  steps:
    - p1: resolve Bank Sp
  expect:
    p1: {resources: 1, pool: [Bank Sp]}
    next: p2

- name: a die can resolve twice in an action under ffg-launch
  source: Editions, One die twice
  rules: ffg-launch
  p1: {play: [Bank = made1], pool: [Bank Sp]}
  luck: [Sp, 1F]
  script: |
    card made1 "Bank"
      support die Sp 1MD 1F 1Sh 1R -
      special:
        gain 1 resource
        keep die
        reroll die
  steps:
    - p1: [resolve Bank Sp, resolve Bank Sp]
  expect:
    p1: {resources: 2}
    next: p2

- name: no character is assigned more than it can take while another could under arh
  source: Editions, Distributing damage
  rules: arh
  p1: {pool: [3ID]}
  p2: {play: [Bo = character (damage 9), Cy = character]}
  steps:
    - p1: resolve 3ID
    - offers: [0 to Bo, 1 to Bo]

- name: a dying character can soak up all the damage under ffg-launch
  source: Editions, Distributing damage
  rules: ffg-launch
  p1: {pool: [3ID]}
  p2: {play: [Bo = character (damage 9), Cy = character]}
  steps:
    - p1: resolve 3ID
    - p2: 3 to Bo
  expect:
    Bo: defeated
    Cy: damage 0

- name: a dying character can soak up all the damage under ffg-revised
  source: Editions, Distributing damage
  rules: ffg-revised
  p1: {pool: [3ID]}
  p2: {play: [Bo = character (damage 9), Cy = character]}
  steps:
    - p1: resolve 3ID
    - p2: 3 to Bo
  expect:
    Bo: defeated
    Cy: damage 0

- name: Crime Lord strikes before its player runs out of cards under arh
  source: Editions, Crime Lord and running out of cards
  rules: arh
  p1: {play: [Crime Lord (on Pawn1)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p1
    ending: defeat

- name: running out of cards comes before Crime Lord under ffg-launch
  source: Editions, Crime Lord and running out of cards
  rules: ffg-launch
  p1: {play: [Crime Lord (on Pawn1)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p2
    ending: deck_out

- name: running out of cards comes before Crime Lord under ffg-revised
  source: Editions, Crime Lord and running out of cards
  rules: ffg-revised
  p1: {play: [Crime Lord (on Pawn1)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p2
    ending: deck_out

- name: an unused extra action is no pass under arh
  source: Editions, An unused extra action
  rules: arh
  p1: {hand: [Rush = event; Ambush]}
  steps:
    - p1: [play Rush, pass]
    - p2: pass
  expect:
    round: 1
    next: p1

- name: an unused extra action is a pass under ffg-launch
  source: Editions, An unused extra action
  rules: ffg-launch
  p1: {hand: [Rush = event; Ambush]}
  steps:
    - p1: [play Rush, pass]
    - p2: pass
  expect:
    round: 2

- name: an unused extra action is a pass under ffg-revised
  source: Editions, An unused extra action
  rules: ffg-revised
  p1: {hand: [Rush = event; Ambush]}
  steps:
    - p1: [play Rush, pass]
    - p2: pass
  expect:
    round: 2

- name: a failed spot spoils only its own effect under arh
  source: Editions, A failed spot
  rules: arh
  p1: {hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 1, resources: 0}

- name: a failed spot spoils the card under ffg-launch
  source: Editions, A failed spot
  rules: ffg-launch
  p1: {hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 0, resources: 0}

- name: a failed spot spoils the card under ffg-revised
  source: Editions, A failed spot
  rules: ffg-revised
  p1: {hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 0, resources: 0}

- name: a spot that succeeds spoils nothing under arh
  source: Editions, A failed spot
  rules: arh
  p1: {play: [Ace = blue character], hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 1, resources: 1}

- name: a spot that succeeds spoils nothing under ffg-launch
  source: Editions, A failed spot
  rules: ffg-launch
  p1: {play: [Ace = blue character], hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 1, resources: 1}

- name: a spot that succeeds spoils nothing under ffg-revised
  source: Editions, A failed spot
  rules: ffg-revised
  p1: {play: [Ace = blue character], hand: [Sense = made1]}
  script: |
    card made1 "Sense"
      event
      play:
        draw 1
        spot blue
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {hand: 1, resources: 1}

- name: all whose battlefield is unused get a shield under arh
  source: Editions, Shields in a free-for-all
  rules: arh
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  p3: {}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: pick p2
  expect:
    Ace: shields 1
    Pawn2: shields 0
    Pawn3: shields 1
    next: p2

- name: all but the winner of the roll get a shield under ffg-launch
  source: Editions, Shields in a free-for-all
  rules: ffg-launch
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  p3: {}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: pick p2
  expect:
    Ace: shields 0
    Pawn2: shields 1
    Pawn3: shields 1
    next: p2

- name: all but the winner of the roll get a shield under ffg-revised
  source: Editions, Shields in a free-for-all
  rules: ffg-revised
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  p3: {}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: pick p2
  expect:
    Ace: shields 0
    Pawn2: shields 1
    Pawn3: shields 1
    next: p2
