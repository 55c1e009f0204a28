- name: an opponent's removal only blanks it
  turn: p2
  p1: {play: [Bendu], pool: [Bendu 3ID]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
  expect: {p1: {pool: [Bendu -]}}

- name: your own removal stands
  p1: {play: [Bendu], pool: [Bendu 3ID], hand: ["Jam = event; play: remove dice"]}
  steps:
    - p1: play Jam
  expect: {p1: {pool: []}}
