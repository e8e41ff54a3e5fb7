import { checkRules } from '../check';
import { BANK, CLINIC, SHOP } from '../projects';

describe('layers and cycles', () => {
  checkRules(SHOP, [
    ['import cycles are not allowed in billing', 'X billing import-cycles'],
    ['our internal packages must never form a cycle', 'X sys part-cycles'],
    ['two modules must never import each other', 'X sys part-cycles'],
    ['no circular imports', 'X sys import-cycles'],
    ["I don't want any dependency cycles between packages", 'X sys part-cycles'],
    ['The service graph has to remain a DAG, no cycles.', 'X sys part-cycles'],
    [
      'layers are gateway > billing > shipping, and no skipping a layer',
      'N gateway>billing>shipping.imports one-way; X gateway>shipping direct-access',
    ],
  ]);

  checkRules(BANK, [
    ['keep the module graph acyclic', 'X sys part-cycles'],
    [
      'layers are controller -> service -> repository',
      'N java/com/bank/controller>java/com/bank/service>java/com/bank/repository.imports one-way',
    ],
    [
      'Dependencies point inward: controller → service → domain.',
      'N java/com/bank/controller>java/com/bank/service>java/com/bank/domain.imports one-way',
    ],
  ]);

  checkRules(CLINIC, [
    [
      'Import order is views > services > models. Lower layers never import higher ones.',
      'N views>services>models.imports one-way',
    ],
    [
      'Layers from top to bottom: views, services, models. Nothing imports upward.',
      'N views>services>models.imports one-way',
    ],
    ['views sit on top of services, which sit on top of models', 'N views>services>models.imports one-way'],
  ]);
});
