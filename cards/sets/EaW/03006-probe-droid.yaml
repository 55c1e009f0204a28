- name: playing it gives another action
  p1: {hand: [Probe Droid], resources: 1}
  steps:
    - p1: play Probe Droid
  expect:
    next: p1 extra

- name: of two cards seen, only the event is discarded
  p1: {play: [Probe Droid], pool: [Probe Droid Sp]}
  p2: {hand: [Trick = event, Knife = upgrade, Ruse = event]}
  luck: [Trick, Knife]
  steps:
    - p1: resolve Probe Droid Sp
  expect:
    p2: {hand: [Knife, Ruse], discard: [Trick]}
    p1: {sees: [Knife]}

- name: two events both go
  p1: {play: [Probe Droid], pool: [Probe Droid Sp]}
  p2: {hand: [Trick = event, Ruse = event]}
  steps:
    - p1: resolve Probe Droid Sp
  expect:
    p2: {hand: []}
    next: p2

- name: a single card is still seen and discarded
  p1: {play: [Probe Droid], pool: [Probe Droid Sp]}
  p2: {hand: [Trick = event]}
  steps:
    - p1: resolve Probe Droid Sp
  expect:
    p2: {hand: []}

- name: an event that was not looked at stays in hand
  p1: {play: [Probe Droid], pool: [Probe Droid Sp]}
  p2: {hand: [Own = event]}
  p3: {hand: [Gun = upgrade, Trick = event, Tank = support]}
  luck: [Gun, Tank]
  steps:
    - p1: [resolve Probe Droid Sp, pick p3]
  expect: {p1: {sees: [Gun, Tank]}, p2: {hand: 1}, p3: {hand: 3}}
