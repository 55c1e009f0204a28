- name: it soaks up a damage die
  p1: {play: [Suppression Field]}
  p2: {pool: [2MD, 1R]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: damage 2 exhausted
    p2: {pool: [1R]}

- name: three damage discards it
  p1: {play: [Suppression Field (damage 1)]}
  p2: {pool: [2ID]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: in discard
    p2: {pool: []}

- name: the damage is placed even if the die is saved
  p1: {play: [Suppression Field]}
  p2: {play: [Spy = character spy, Stolen Datapad (on Spy)], pool: [2MD]}
  steps:
    - p1: use Suppression Field
  expect:
    Suppression Field: damage 2
    Stolen Datapad: in discard
    p2: {pool: [2MD]}

- name: damage that is moved onto it discards it, though it is exhausted
  p1: {play: [Finn = 05039 (damage 1)], pool: [Finn Sp]}
  p2: {play: [B = character, Suppression Field (exhausted damage 2)]}
  steps:
    - p1: [resolve Finn Sp, pick Finn, pick Suppression Field]
  expect: {Suppression Field: in discard}

- name: a die that its removal weakens counts as it was shown
  p1: {play: [A = character, Suppression Field]}
  p2: {play: [B = character die 1MD 2RD 1F 1Sh 1R -, Vow Of Vengeance (on B)], defeated: [Gone = character], pool: [B 1MD]}
  steps:
    - p1: use Suppression Field
  expect: {Suppression Field: damage 2, p2: {pool: []}}
