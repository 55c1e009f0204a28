- name: two discards pay for a cheaper Yellow card
  p1: {play: [Cassian = 23071], pool: [2Dc], hand: [Den = yellow support cost 1, Tank = red support cost 1]}
  p2: {hand: [2x Junk = event]}
  steps:
    - p1: resolve 2Dc
    - expect: {Cassian: resources 2}
    - p2: pass
    - p1: use Cassian
  expect: {Den: in play, Cassian: resources 0 Piloting}

- name: a discard to reroll counts, and one in the upkeep does not
  turn: p2
  p1: {play: [It = 23071]}
  p2: {hand: [A = event cost 9, B = event cost 9], pool: [1R]}
  steps:
    - p2: reroll with A
    - p1: pass
    - p2: pass
    - p2: pick B
  expect: {It: resources 1, B: in discard, round: 2}
