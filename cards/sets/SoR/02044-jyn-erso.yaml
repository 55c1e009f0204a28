- name: only the first Yellow event is cheaper
  p1: {play: [A = character, It = 02044], resources: 9, hand: [R = red event cost 2, E = yellow event cost 2, F = yellow event cost 2]}
  p2: {play: [B = character]}
  steps:
    - p1: [play R]
    - p2: [pass]
    - p1: [play E]
    - p2: [pass]
    - p1: [play F]
  expect:
    p1: {resources: 4}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 02044], hand: [A = yellow event cost 2, B = yellow event cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: her new controller has had their first event
  p1: {play: [A = character, Grab = 14025 (resources 15 on It)], hand: [Diversion, Cheat], resources: 2}
  p2: {play: [It = 02044, B = character]}
  steps:
    - p1: play Diversion
    - p2: pass
    - p1: use Grab
    - p2: pass
    - p1: play Cheat
  expect:
    p1: {resources: 0}

- name: what her last controller played does not use up the discount
  turn: p2
  p1: {play: [A = character, Grab = 14025 (resources 15 on It)], hand: [Cheat], resources: 1}
  p2: {play: [It = 02044, B = character], hand: [Long Con]}
  steps:
    - p2: play Long Con
    - p1: use Grab
    - p2: pass
    - p1: play Cheat
  expect:
    p1: {resources: 1}

- name: a Yellow event that costs nothing uses up the discount
  p1: {play: [It = 02044], hand: [Free = yellow event cost 0, Dear = yellow event cost 1]}
  steps:
    - p1: play Free
    - p2: pass
    - lacks: [play Dear]

- name: a Yellow event played for free uses up the discount
  p1: {play: [It = 02044], hand: ["Gift = event cost 0; play: play one of you.discard for free", Dear = yellow event cost 1], discard: [Old = yellow event cost 3]}
  steps:
    - p1: play Gift
    - p2: pass
    - lacks: [play Dear]
