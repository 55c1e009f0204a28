- name: two discards pay for a cheaper Yellow card
  p1: {play: [Cassian = 23071], pool: [2Dc], hand: [Den = yellow support cost 1, Tank = red support cost 1]}
  p2: {hand: [2x Junk = event]}
  steps:
    - p1: resolve 2Dc
    - expect: {Cassian: resources 2}
    - p2: pass
    - p1: use Cassian
  expect: {Den: in play, Cassian: resources 0 Piloting}
