- name: five resources cost you the rest of the round
  p1: {pool: [1R], hand: [Closing the Deal], resources: 9}
  p2: {pool: [1R, 1Dr, 1Sh]}
  steps:
    - p1: play Closing the Deal
    - p2: resolve 1R
    - p2: resolve 1Dr
  expect:
    p1: {resources: 10, pool: 1}
    next: p2

- name: played ahead of the round's first turn, it costs you that turn too
  p1: {play: [12125 (resources 1)], hand: [Closing the Deal], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p1: [play Closing the Deal, pass]
  expect: {round: 2, next: p2}

- name: a turn that must be passed is no action for Kanan to precede
  p1: {play: ["03033"], pool: [Kanan Jarrus 1R], hand: [Closing the Deal], resources: 3}
  p2: {pool: [1R, 1Sh]}
  steps:
    - p1: [no, play Closing the Deal]
    - p2: resolve 1R
  expect: {next: p2}

- name: an extra action in the same turn can still be taken
  p1: {play: [Dash = 15064], hand: [Closing the Deal], resources: 3}
  steps:
    - p1: use Dash
    - expect: {p1: {resources: 5}, next: p1 extra}
    - has: [activate Dash, claim]
