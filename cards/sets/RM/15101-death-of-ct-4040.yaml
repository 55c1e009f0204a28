- name: it is gone once the game begins
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, It = 15101]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  steps:
    - expect: {It: not in play}
    - has: [done]

- name: another plot stays
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, It = 15101, P = plot]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  steps:
    - expect: {It: in aside, P: in play}
    - has: [done]
