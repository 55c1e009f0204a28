- name: each die that you turn or remove adds a token
  p1: {play: [Plot = 15010A, "Jam = support; action: remove opponents.pool", Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [1F, Ace 1RD]}
  p2: {play: ["Theirs = support; action: remove opponents.pool"], pool: [1R, 2RD]}
  steps:
    - p1: [resolve 1F, pick Ace 1RD, side 3RD]
    - p2: use Theirs
    - p1: [use Jam, ability Plot]
  expect: {Plot: resources 3}

- name: six tokens and an elite apprentice make an elite Vader
  p1: {play: [Plot = 15010A (resources 6), A = unique character apprentice points 9/12 die 1RD 2RD 3RD 1Sh 1R - (elite), B = character sith, C = character]}
  steps:
    - p1: use Plot
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: defeated, Plot: character elite dice 2 health 12 resources 0 titled Darth Vader}

- name: a plain Sith makes a plain Vader
  p1: {play: [Plot = 15010A (resources 6), B = character sith, C = character]}
  steps:
    - p1: use Plot
  expect: {B: defeated, Plot: character not elite dice 1}

- name: five tokens are too few
  p1: {play: [Plot = 15010A (resources 5), B = character sith, C = character]}
  steps:
    - lacks: [use Plot]

- name: each of two dice removed together places a resource
  p1: {play: [It = 20223], hand: ["Sweep = event cost 0; play: remove dice"]}
  p2: {pool: [1R, 2RD]}
  steps:
    - p1: [play Sweep, ability It]
  expect: {It: resources 2}

- name: the reprint flips to an elite Vader
  p1: {play: [It = 20223 (resources 6), A = sith character die 1RD 2MD 1F 1Sh 1R - (elite), B = character]}
  steps:
    - p1: use It
  expect: {A: defeated, It: elite dice 2 resources 0 titled Darth Vader}

- name: resolving a die places nothing
  p1: {play: [Plot = 15010A, A = character], pool: [1R]}
  steps:
    - p1: resolve 1R
  expect: {Plot: resources 0}
