- name: a leader and a vehicle buy a vehicle and both costs in damage
  p1: {hand: [Lightspeed Assault], resources: 0, play: [A = leader character, B = character, Jet = vehicle support cost 2]}
  p2: {play: [Tank = vehicle support cost 3]}
  steps:
    - p1: play Lightspeed Assault
  expect: {A: defeated, Jet: in discard, Tank: in discard, Pawn2: damage 5}

- name: with no opposing vehicle your own cost is dealt
  source: Rules Reference, clarification of Lightspeed Assault
  p1: {hand: [Lightspeed Assault], resources: 0, play: [A = leader character, B = character, Jet = vehicle support cost 2]}
  steps:
    - p1: play Lightspeed Assault
  expect: {Pawn2: damage 2}

- name: with no leader only your vehicle goes
  p1: {hand: [Lightspeed Assault], resources: 0, play: [Jet = vehicle support cost 2]}
  p2: {play: [Tank = vehicle support cost 3]}
  steps:
    - p1: play Lightspeed Assault
  expect: {Jet: in discard, Tank: ready, Pawn2: damage 0}

- name: with no vehicle of your own the leader dies for nothing
  p1: {play: [Boss = character leader, A = character], hand: ["11081"]}
  p2: {play: [B = character, Tank = support vehicle cost 3]}
  steps:
    - p1: play Lightspeed Assault
  expect: {Boss: defeated, Tank: in play, B: damage 0}

- name: a leader who escapes defeat spoils the rest
  p1: {play: [Boss = yellow character leader (damage 6), Second Chance (on Boss), A = character, Ship = support vehicle cost 2], hand: ["11081"]}
  p2: {play: [B = character, Tank = support vehicle cost 3]}
  steps:
    - p1: play Lightspeed Assault
  expect: {Boss: not defeated, Tank: in play, B: damage 0}

- name: an opponent with a vehicle goes ahead of one without
  p1: {hand: [Lightspeed Assault], play: [A = leader character, B = character, Jet = vehicle support cost 2]}
  p2: {}
  p3: {play: [Tank = vehicle support cost 3]}
  steps:
    - p1: play Lightspeed Assault
  expect: {Tank: in discard, Pawn3: damage 5, Pawn2: damage 0}
