- name: discards one of the top two, and their owner draws the other
  p1: {play: [Ace = character, Jedi Council]}
  p2: {deck: [A = event cost 1, B = event cost 2, C = event cost 3]}
  steps:
    - p1: use Jedi Council
    - offers: [pick p1, pick p2]
    - p1: [pick p2, yes]
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p2: {hand: [A], discard: [B], deck: [C]}
    Jedi Council: exhausted

- name: may only look
  p1: {play: [Ace = character, Jedi Council], deck: [A = event cost 1, B = event cost 2, C = event cost 3]}
  steps:
    - p1: [use Jedi Council, pick p1, no]
  expect:
    p1: {hand: [], deck: [A, B, C], sees: [A, B]}

- name: a deck of one is seen but left alone
  p1: {play: [Ace = character, Jedi Council]}
  p2: {deck: [A = event cost 1]}
  steps:
    - p1: [use Jedi Council, pick p2]
  expect:
    p2: {deck: [A]}
    p1: {sees: [A]}
    next: p2

- name: an empty deck cannot be chosen
  p1: {play: [Ace = character, Jedi Council], deck: []}
  p2: {deck: [A = event cost 1]}
  steps:
    - p1: use Jedi Council
  expect: {p1: {sees: [A]}, next: p2}

- name: in a free-for-all the owner of the chosen deck draws its last card
  p1: {play: [Ace = character, Jedi Council]}
  p2: {}
  p3: {deck: [A = event cost 1, B = event cost 2]}
  steps:
    - p1: [use Jedi Council, pick p3, yes, pick A]
  expect: {p3: {hand: [B], discard: [A], deck: []}, p1: {hand: []}}
