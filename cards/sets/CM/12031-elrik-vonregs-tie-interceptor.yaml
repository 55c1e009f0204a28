- name: with Elrik flying it, its die discards an opposing vehicle of that cost or less
  p1: {play: [Jet = 12031, Elrik Vonreg (piloting Jet), Mine = support vehicle cost 1], pool: [Jet 2RD]}
  p2: {play: [A = support vehicle cost 2, B = support vehicle cost 1, Big = support vehicle cost 3, Hut = support cost 1]}
  steps:
    - p1: use Jet
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: in discard, p1: {pool: []}}

- name: another pilot cannot
  p1: {play: [Jet = 12031, Elrik Vonreg, Ace = character pilot (piloting Jet)], pool: [Jet 2RD]}
  steps:
    - lacks: [use Jet]

- name: a blank discards a vehicle that costs nothing
  p1: {play: [Elrik Vonreg (piloting Elrik Vonreg's TIE Interceptor), "12031"], pool: [Elrik Vonreg's TIE Interceptor -]}
  p2: {play: [Pawn2 = character, Sled = upgrade vehicle cost 0 (on Pawn2), Tank = support vehicle cost 1]}
  steps:
    - p1: use Elrik Vonreg's TIE Interceptor
  expect: {Sled: in discard, Tank: not in discard}

- name: an unpiloted ship cannot discard
  p1: {play: [Elrik Vonreg, "12031"], pool: [Elrik Vonreg's TIE Interceptor 2RD]}
  p2: {play: [B = character, Car = support vehicle cost 1]}
  steps:
    - lacks: [use Elrik Vonreg's TIE Interceptor]
