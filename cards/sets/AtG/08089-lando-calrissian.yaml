- name: a cheaper vehicle with Ambush
  p1: {play: [Lando Calrissian], hand: [V = yellow support vehicle cost 2 die 1RD 2MD 1F 1Sh 1R -, W = red support vehicle cost 0], resources: 1}
  steps:
    - p1: [use Lando Calrissian]
  expect: {V: ready, p1: {resources: 0, hand: [W]}, next: p1 extra}

- name: the Falcon may activate
  p1: {play: [Lando Calrissian], hand: [Millennium Falcon = yellow support vehicle cost 1 die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [use Lando Calrissian, yes]
  expect: {Millennium Falcon: exhausted}
