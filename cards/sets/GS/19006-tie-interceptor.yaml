- name: while piloted its damage may be one higher
  p1: {play: [TIE Interceptor, Ace = character (piloting TIE Interceptor)], pool: [TIE Interceptor 2RD]}
  steps:
    - p1: [resolve TIE Interceptor 2RD, yes, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: the increase can be declined
  p1: {play: [TIE Interceptor, Ace = character (piloting TIE Interceptor)], pool: [TIE Interceptor 2RD]}
  steps:
    - p1: [resolve TIE Interceptor 2RD, no, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: its modifier side is increased too
  p1: {play: [TIE Interceptor, Ace = character (piloting TIE Interceptor)], pool: [TIE Interceptor +2RD, 1RD]}
  steps:
    - p1: [resolve 1RD, pick TIE Interceptor +2RD, yes, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: no increase without a pilot
  p1: {play: [TIE Interceptor], pool: [TIE Interceptor 2RD]}
  steps:
    - p1: [resolve TIE Interceptor 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: no increase for a resource
  p1: {play: [TIE Interceptor, Ace = character (piloting TIE Interceptor)], pool: [TIE Interceptor 1R]}
  steps:
    - p1: resolve TIE Interceptor 1R
  expect:
    p1: {resources: 1}
    next: p2

- name: an opponent who resolves the die gets no increase
  p1: {play: [Ace = character; Piloting, Jet = 19006], battlefield: Base = 15073}
  p2: {hand: [Slip = 11147], resources: 2}
  luck: [Jet 2RD]
  steps:
    - p1: [activate Ace, "yes"]
    - p2: [play Slip, option 2, pick Ace]
  expect: {Ace: damage 2, next: p1}
