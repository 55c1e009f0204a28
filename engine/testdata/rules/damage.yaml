- name: each shield blocks one damage and is spent
  source: Part 6, Shields
  p1: {pool: [1RD, 4RD]}
  p2: {play: [Bo = character (shields 3)]}
  steps:
    - p1: [resolve 1RD, pick Bo]
    - expect: {Bo: shields 2 damage 0}
    - p1: [resolve 4RD, pick Bo]
  expect:
    Bo: shields 0 damage 2

- name: an ability may block ahead of the shields
  source: Part 6, Shields
  p1: {pool: [2RD]}
  p2: {play: ["Bo = character; before self is damaged: block 1 (shields 2)"]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: no
  expect:
    Bo: shields 1 damage 0

- name: the shields may block ahead of an ability
  source: Part 6, Shields
  p1: {pool: [2RD]}
  p2: {play: ["Bo = character; before self is damaged: block 1 (shields 2)"]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p2: yes
  expect:
    Bo: shields 0 damage 0

- name: unblockable damage passes shields and abilities
  source: Part 8, Unblockable damage
  p1: {hand: ["Stab = event; play: deal 2 unblockable to opponent.characters"]}
  p2: {play: ["Bo = character; before self is damaged: block 1 (shields 2)"]}
  steps:
    - p1: play Stab
  expect:
    Bo: shields 2 damage 2

- name: the modifiers of an unblockable die are unblockable
  source: Part 8, Unblockable damage
  p1: {hand: ["Fire = event; play: resolve any of you.pool unblockable"], pool: [1RD, +2RD]}
  p2: {play: [Bo = character (shields 2)]}
  steps:
    - p1: [play Fire, resolve 1RD, pick +2RD, pick Bo]
  expect:
    Bo: shields 2 damage 3

- name: blocked damage is dealt but not taken
  source: Part 8, Taking damage
  p1: {pool: [2RD]}
  p2:
    play: ["Bo = character; after self is dealt damage: gain amount resources; after self is damaged: draw 1 (shields 2)"]
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    p2: {resources: 2, hand: 0}

- name: no damage is not dealt
  source: Part 6, Damage
  p1: {hand: ["Tap = event; play: deal 0 to opponent.characters"]}
  p2: {play: ["Bo = character; after self is dealt damage: gain 1 resource"]}
  steps:
    - p1: play Tap
  expect:
    p2: {resources: 0}

- name: an effect's damage has no kind unless it says so
  source: Part 6, Damage
  p1: {hand: [Hit = made1]}
  p2: {play: ["Bo = character; after self is dealt damage if symbol in damage: gain amount resources"]}
  script: |
    card made1 "Hit"
      event
      play:
        deal 1 to opponent.characters
        deal 2 to opponent.characters as ranged
  steps:
    - p1: play Hit
  expect:
    p2: {resources: 2}
    Bo: damage 3

- name: damage beyond a character's health is not taken
  source: Part 6, Damage
  p1: {pool: [5RD], play: ["Leech = support; after any card is damaged: gain amount resources"]}
  p2: {play: [Bo = character (damage 8), Cy = character]}
  steps:
    - p1: [resolve 5RD, pick Bo]
  expect:
    p1: {resources: 2}
    Cy: damage 0

- name: shields add to what a character can be assigned
  source: Part 6, Damage
  p1: {pool: [2ID]}
  p2: {play: [Bo = character (damage 9 shields 1), Cy = character (damage 9)]}
  steps:
    - p1: resolve 2ID
    - offers: [1 to Bo, 2 to Bo]
    - p2: 2 to Bo
  expect:
    Bo: defeated
    Cy: damage 9

- name: more damage than the team can take defeats it
  source: Part 6, Damage
  p1: {pool: [3ID]}
  p2: {play: [Bo = character (damage 9), Cy = character (damage 9)]}
  steps:
    - p1: resolve 3ID
    - offers: [1 to Bo, 2 to Bo]
    - p2: 1 to Bo
  expect:
    winner: p1

- name: assigned damage lands all at once
  source: Part 6, Damage
  p1: {pool: [2ID]}
  p2: {play: ["Bo = character; before self is defeated: heal 5 from you.characters - self (damage 9)", Cy = character]}
  steps:
    - p1: resolve 2ID
    - p2: 1 to Bo
  expect:
    Bo: defeated
    Cy: damage 0

- name: "a defeated character is set aside with its dice, and its upgrades are discarded"
  source: Part 6, Defeated characters
  p1: {pool: [2RD]}
  p2:
    play: [Bo = character die 2RD 1MD 1F 1Sh 1R - (damage 8), Cy = character, Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Bo)]
    pool: [Bo 2RD, Gun 3RD]
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    Bo: defeated damage 0
    p2: {aside: [Bo], discard: [Gun], pool: []}
    next: p2

- name: a character falls before the next die is aimed
  source: Part 6, Defeated characters
  p1: {pool: [2RD, 1RD]}
  p2: {play: [Bo = character (damage 8), Cy = character]}
  steps:
    - p1: [resolve 2RD, pick Bo, resolve 1RD]
    - offers: [pick Pawn1, pick Cy]

- name: losing health can defeat a character
  source: Part 6, Defeated characters
  p1: {hand: ["Snap = event; play: discard upgrades"]}
  p2: {play: [Bo = character (damage 10), Cy = character, "Vest = upgrade; ongoing: host gets +2 health (on Bo)"]}
  steps:
    - p1: play Snap
  expect:
    Bo: defeated

- name: "healing stops at no damage, and the unhurt are not healed"
  source: Part 8, Heal
  p1:
    play: [Ace = character (damage 2), Bo = character, "Fee = support; after characters is healed: gain 10 + amount resources"]
    hand: ["Cure = event; play: heal 3 from you.characters"]
  steps:
    - p1: play Cure
  expect:
    Ace: damage 0
    p1: {resources: 12}

- name: "health is the total, and remaining health is less the damage"
  source: Part 8, Remaining health
  p1: {play: [Ace = character (damage 3 shields 2)], hand: [Tally = made1]}
  script: |
    card made1 "Tally"
      event
      play:
        gain you.characters.health resources
        draw you.characters.remaining
  steps:
    - p1: play Tally
  expect:
    p1: {resources: 10, hand: 7}
