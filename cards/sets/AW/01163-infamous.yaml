- name: a yellow event gives an extra action, once
  p1: {play: [Ace = character, Infamous], hand: [2x Ploy = yellow event cost 0]}
  steps:
    - p1: [play Ploy, yes]
    - expect: {next: p1 extra}
    - p1: play Ploy
  expect:
    Infamous: exhausted
    next: p2

- name: so does a yellow upgrade
  p1: {play: [Ace = character, Infamous], hand: [Hat = yellow upgrade cost 0]}
  steps:
    - p1: [play Hat, yes]
  expect:
    next: p1 extra

- name: can be declined
  p1: {play: [Ace = character, Infamous], hand: [Ploy = yellow event cost 0]}
  steps:
    - p1: [play Ploy, no]
  expect:
    Infamous: ready
    next: p2

- name: ignores other colours and the opponent's cards
  p1: {play: [Ace = character, Infamous], hand: [Plan = red event cost 0]}
  p2: {hand: [Ploy = yellow event cost 0]}
  steps:
    - p1: play Plan
    - p2: play Ploy
  expect:
    Infamous: ready
    next: p1

- name: Ambush does not stack
  p1: {play: [Ace = character, Infamous], hand: [Ploy = yellow event cost 0; Ambush]}
  steps:
    - p1: [play Ploy, yes, activate Ace]
  expect:
    next: p2

- name: an event played again in the same turn no longer has the keyword
  p1: {play: [Ace = character, Infamous, Millennium Falcon], pool: [Millennium Falcon Sp], hand: [Ploy = yellow event cost 0]}
  steps:
    - p1: [play Ploy, yes, resolve Millennium Falcon Sp]
  expect:
    next: p2

- name: Han Solo sees the keyword that it gives
  p1: {play: [Han = 01046, Infamous], hand: [Ploy = yellow event cost 0]}
  steps:
    - p1: [play Ploy, yes, yes]
  expect:
    Han: shields 1
    next: p1 extra

- name: a yellow support gives an extra action too
  p1: {play: [Infamous = 01163], hand: [Den = yellow support cost 0], pool: [1R]}
  steps:
    - p1: [play Den, "yes"]
  expect: {Infamous: exhausted, next: p1 extra}
