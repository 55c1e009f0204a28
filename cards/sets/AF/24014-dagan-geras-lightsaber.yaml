- name: two cards of one cost roll a die of the host
  luck: [2RD]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -, Dagan Gera's Lightsaber (on Hero)], hand: [A = event cost 1, B = event cost 2, C = event cost 2]}
  steps:
    - p1: use Dagan Gera's Lightsaber
    - offers: [pick B, pick C]
    - p1: pick B
  expect: {Dagan Gera's Lightsaber: exhausted, p1: {pool: [Hero 2RD]}, p2: {sees: [B, C]}, next: p2}

- name: without a pair nothing is rolled, but its namesake acts again
  p1: {play: [Dagan Gera = character die 1MD 2RD 3ID 1Sh 1R -, Dagan Gera's Lightsaber (on Dagan Gera)], hand: [A = event cost 1, B = event cost 2]}
  steps:
    - p1: use Dagan Gera's Lightsaber
    - lacks: [use Dagan Gera's Lightsaber]
  expect: {p1: {pool: []}, next: p1 extra}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Dagan Gera's Lightsaber (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Dagan Gera's Lightsaber: on Ally}

- name: a support that carries it has no character die
  p1: {play: [S = 22078, It = 24014 (on S)], hand: [2x Filler]}
  steps:
    - p1: use It
  expect: {p1: {pool: 0}}

- name: two cards that cost nothing are a pair, and the die already in the pool is left alone
  luck: [2RD]
  p1:
    play: [Hero = character die 1MD 2RD 3ID 1Sh 1R - (elite), Dagan Gera's Lightsaber (on Hero)]
    hand: [A = event, B = support]
    pool: [Hero 1R]
  steps:
    - p1: [use Dagan Gera's Lightsaber, pick A]
  expect:
    p1: {pool: [Hero 1R, Hero 2RD], hand: 2}
    p2: {sees: [A, B]}
    next: p2
