- name: only the first card of that cost turns a die
  p1: {battlefield: Tower = 23093, deck: [] , hand: [Junk = event cost 9]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [One = event cost 1, Two = event cost 2, Again = event cost 2], resources: 3, deck: []}
  luck: [3RD]
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
    - p1: [number 2, pass]
    - p2: activate B
    - p1: pass
    - p2: play One
    - expect: {p2: {pool: [B 3RD]}}
    - p1: pass
    - p2: play Two
    - expect: {p2: {pool: [B 2RD]}}
    - p1: pass
    - p2: play Again
  expect: {next: p1}

- name: after a change of controller, the new opponent has a first time too
  p1: {battlefield: Tower = 23093, hand: [Mine = event cost 2], deck: []}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [Two = event cost 2, "Grab = event cost 0; play: take control of battlefield"], deck: []}
  luck: [3RD]
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
    - p1: [number 2, pass]
    - p2: play Two
    - p1: pass
    - p2: play Grab
    - p1: pass
    - p2: activate B
    - p1: play Mine
  expect: {p2: {pool: [B 2RD]}}

- name: a second Tower that is switched in has no number
  p1: {battlefield: Tower = 23093, hand: [New Orders], deck: []}
  p2: {aside: [Twin = 23093], play: [B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [Two = event cost 2], deck: []}
  luck: [3RD]
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
    - p1: [number 2, pass]
    - p2: activate B
    - p1: play New Orders
    - p2: play Two
  expect: {Twin: in play, p2: {pool: [B 3RD]}}

- name: naming zero turns a die to its blank
  p1: {battlefield: Tower = 23093}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [Free = event cost 0]}
  luck: [3RD]
  steps:
    - p1: pass
    - p2: pass
    - p2: done
    - p1: [number 0, pass]
    - p2: activate B
    - p1: pass
    - p2: play Free
  expect: {p2: {pool: [B -]}}
