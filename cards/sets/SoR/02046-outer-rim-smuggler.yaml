- name: only the round's first emptying of the hand pays
  source: its erratum
  p1: {play: [Outer Rim Smuggler], hand: [A = support cost 0, "B = event cost 0; play: draw 1"], deck: [C = support cost 0, Filler]}
  steps:
    - p1: play A
    - expect: {p1: {resources: 0}}
    - p2: pass
    - p1: play B
    - expect: {p1: {resources: 1}}
    - p2: pass
    - p1: play C
  expect:
    p1: {resources: 1}

- name: discarding the last card is not playing it
  source: the FAQ
  p1: {play: [Outer Rim Smuggler], hand: [Smuggling, Filler]}
  steps:
    - p1: play Smuggling
  expect:
    p1: {resources: 1, hand: []}

- name: what its last controller played does not count for the new one
  turn: p2
  p1: {play: [A = character, Grab = 14025 (resources 8 on It)], hand: [Long Con]}
  p2: {play: [It = 02046, B = character], hand: [Arms Deal]}
  steps:
    - p2: play Arms Deal
    - p1: use Grab
    - p2: pass
    - p1: play Long Con
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: two smugglers each pay, also when an effect plays the last card
  p1: {play: [2x Outer Rim Smuggler, Cache = 03052], pool: [Cache Sp], hand: [Gun = upgrade weapon cost 2]}
  steps:
    - p1: [resolve Cache Sp, pick Outer Rim Smuggler, ability Outer Rim Smuggler]
  expect: {p1: {resources: 2}}
