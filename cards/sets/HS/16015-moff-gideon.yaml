- name: he borrows a detected vehicle for the phase
  p1: {play: [Moff = 16015]}
  p2: {hand: [Tank = support vehicle cost 3, Hut = support cost 1]}
  steps:
    - p1: [activate Moff, ability Moff Detect, "yes"]
    - expect: {Tank: in play controller p1, Hut: detected, Moff: damage 2}
    - p2: pass
    - p1: pass
    - p2: done
  expect: {Tank: in hand, round: 2}

- name: a hidden weapon is safe
  p1: {play: [Moff = 16015]}
  p2: {hand: [Gun = upgrade weapon cost 3]}
  steps:
    - p1: [activate Moff, ability Moff]
  expect: {Gun: in hand, Moff: damage 0, next: p2}

- name: a borrowed weapon that was discarded meanwhile stays in its owner's discard pile
  p1: {play: [Moff = 16015]}
  p2: {play: ["Trap = support; power action: discard upgrades"], hand: [Gun = upgrade weapon cost 1]}
  steps:
    - p1: [activate Moff, ability Moff Detect, "yes"]
    - p2: use Trap
    - p1: pass
    - p2: pass
  expect: {Moff: damage 1, p2: {discard: [Gun]}, round: 2}

- name: a borrowed card that left play and was played again by its owner stays
  p1: {play: [Moff = 16015]}
  p2: {play: ["Trap = support; power action: return supports vehicle to hand"], hand: [Tank = support vehicle cost 1], resources: 1}
  steps:
    - p1: [activate Moff, ability Moff Detect, "yes"]
    - p2: use Trap
    - p1: pass
    - p2: play Tank
    - p1: pass
    - p2: pass
  expect: {Tank: in play controller p2, round: 2}
