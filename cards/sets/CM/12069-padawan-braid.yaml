- name: a blue character becomes an apprentice with room for four
  p1: {play: [A = blue character, B = red character, 3x Kit = upgrade (on A)], hand: [Braid = 12069], replaced: true}
  steps:
    - p1: play Braid
  expect: {A: apprentice, Braid: on A, p1: {discard: 0}, next: p2}

- name: as a fourth upgrade it makes its own room
  p1: {play: [A = blue character, 3x U = upgrade (on A)], hand: [It = 12069], replaced: true}
  steps:
    - p1: play It
  expect: {It: on A, A: apprentice, p1: {play: 5, discard: 0}, next: p2}

- name: when it is replaced, a fourth upgrade has to go
  p1: {play: [A = blue character, It = 12069 (on A), 3x U = upgrade (on A)], hand: [New = upgrade cost 0]}
  steps:
    - p1: [play New, pick It, pick U]
  expect: {A: not apprentice, New: on A, p1: {discard: 2}}
