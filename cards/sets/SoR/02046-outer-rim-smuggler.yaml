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
