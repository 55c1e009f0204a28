- name: the host's die turns
  p1: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R -, Targeting Astromech (on V)], pool: [V 1R, 2R]}
  steps:
    - p1: [use Targeting Astromech, side 2MD]
  expect: {p1: {pool: [V 2MD, 2R]}, Targeting Astromech: exhausted}

- name: it goes on a vehicle support
  p1: {play: [V = support vehicle, S = support], hand: [Targeting Astromech], resources: 1}
  steps:
    - p1: [play Targeting Astromech]
  expect: {Targeting Astromech: on V}
