- name: a blue character becomes an apprentice with room for four
  p1: {play: [A = blue character, B = red character, 3x Kit = upgrade (on A)], hand: [Braid = 12069], replaced: true}
  steps:
    - p1: play Braid
  expect: {A: apprentice, Braid: on A, p1: {discard: 0}, next: p2}
