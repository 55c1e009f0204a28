- name: his damage dice also hurt the character picked at the start, and his other sides do not
  setup: true
  p1: {play: [Ochi = 21004 (elite)]}
  p2: {play: [Prey = red character, Scout = red character]}
  settings: {setup_shields: 0}
  luck: [Ochi 1RD, Ochi 1RD, Ochi 1RD, Ochi 1R]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - offers: [pick Prey, pick Scout]
    - p1: [pick Prey, activate Ochi]
    - p2: pass
    - p1: [resolve Ochi 1RD, pick Scout]
    - p2: pass
    - p1: resolve Ochi 1R
  expect: {Prey: damage 1, Scout: damage 1}

- name: blue abilities cannot be played on him, but other upgrades can
  p1: {play: [Ochi = 21004], hand: [Push = blue upgrade ability cost 0, Trick = yellow upgrade ability cost 0, Saber = blue upgrade weapon cost 0]}
  steps:
    - lacks: [play Push]
    - has: [play Trick, play Saber]

- name: he can pilot a vehicle
  p1: {play: [Ochi = 21004, Ship = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Ochi, "yes"]
  expect: {Ship: exhausted piloted, p1: {pool: 2}}

- name: without his abilities he has no prey
  setup: true
  p1: {play: [Ochi = 21004]}
  p2: {play: [Prey = red character, Scout = red character], deck: ["Fog = downgrade cost 0; ongoing: host loses abilities", 9x Filler]}
  settings: {setup_shields: 0}
  luck: [Ochi 1RD, Ochi 1RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pick Prey, activate Ochi]
    - p2: play Fog
    - p1: [resolve Ochi 1RD, pick Scout]
  expect: {Prey: damage 0, Scout: damage 1}

- name: he keeps his prey when he changes sides
  setup: true
  p1: {play: [Ochi = 21004, Friend = red character]}
  p2: {play: [Prey = red character], deck: ["Bribe = event cost 0; play: take control of opponents.characters blue", 9x Filler]}
  settings: {setup_shields: 0}
  luck: [Ochi 1RD, Ochi 1RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p2
    - p2: play Bribe
    - p1: pass
    - p2: activate Ochi
    - p1: pass
    - p2: [resolve Ochi 1RD, pick Friend]
  expect: {Prey: damage 1, Friend: damage 1}

- name: his die resolved by an opponent does not hurt the prey
  setup: true
  p1: {play: [Ochi = 21004]}
  p2: {play: [Prey = red character, "Trap = plot; action: resolve one of opponent.pool"]}
  settings: {setup_shields: 0}
  luck: [Ochi 1RD, Ochi 1RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, activate Ochi]
    - p2: [use Trap, pick Ochi]
  expect: {Prey: damage 0, Ochi: damage 1}
