- name: the sentinel joins the opponent, and falls back to its owner
  source: Clarifications, Coaxium Heist
  setup: true
  p1: {play: ["Thief = yellow character die 1RD 1RD 1RD 1RD 1RD 1RD health 10; action: defeat opponents.characters guard", Coaxium Heist]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - expect: {Pyke Sentinel: controller p2 ready}
    - p1: use Thief
  expect: {Pyke Sentinel: defeated, p1: {aside: [Pyke Sentinel]}, p2: {aside: []}}

- name: four different symbols buy ten resources
  p1: {play: [Thief = yellow character, Coaxium Heist], pool: [1RD, 2RD, +1MD, 1Sh, "-"]}
  steps:
    - p1: [use Coaxium Heist, pick 1RD]
    - offers: [pick +1MD, pick 1Sh, pick -]
    - p1: [pick +1MD, pick 1Sh]
  expect: {Coaxium Heist: in aside, p1: {resources: 10, pool: [2RD]}}

- name: three symbols are too few
  p1: {play: [Thief = yellow character, Coaxium Heist], pool: [1RD, 2RD, 1MD, 1Sh]}
  p2: {pool: [1R]}
  steps:
    - lacks: [use Coaxium Heist]

- name: an opposing sentinel bars it
  p1: {play: [Thief = yellow character, Coaxium Heist], pool: [1RD, 1R, 1MD, 1Sh]}
  p2: {play: [Pyke Sentinel]}
  steps:
    - lacks: [use Coaxium Heist]

- name: two dice of a character with Resilience cannot both be among the four
  p1:
    play: ["A = character die 1RD 1MD 1Dr 1Sh 1R -; Resilience (elite)", B = character die 1RD 1MD 1Dr 1Sh 1R -, Heist = 12139]
    pool: [A 1RD, B 1Sh, A 1MD, 1R]
  steps:
    - lacks: [use Heist]
