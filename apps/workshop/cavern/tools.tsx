import type { VNode } from 'preact';
import type { Point } from 'tamaya';
import { SPRITES } from '../../../games/cavern/content/sprites.ts';
import { EMPTY, OBJECTS, START } from '../../../games/cavern/stage/stage.ts';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { Pixels } from '../bench/pixels.tsx';
import {
  type Brush,
  type Material,
  type ObjectCell,
  paintDab,
  paintSurface,
  placeObject,
  placeStart,
} from './brushes.ts';
import type { Cells } from './cells.ts';
import { useCavernWords } from './words.ts';

const TERRAIN_TOOLS = { ground: 'G', roof: 'R', brush: 'B', eraser: 'E' } as const;
const OBJECT_TOOLS = { M: 'M', F: 'F', '?': 'Q', B: 'X', S: 'S' } as const;
const OTHER_TOOLS = { hand: 'H', playHere: 'P' } as const;
const MATERIALS = { '#': '1', '=': '2', '%': '3' } as const;
const SIZES = [1, 3, 5, 7];

export type Tool = keyof typeof TERRAIN_TOOLS | keyof typeof OBJECT_TOOLS | keyof typeof OTHER_TOOLS;

/** The tool in hand, and how it is set. */
export interface Kit extends Brush {
  tool: Tool;
}

export const FIRST_KIT: Kit = { tool: 'ground', material: '#', size: 3, slopes: true };

export const isObjectTool = (tool: Tool): tool is ObjectCell => Object.hasOwn(OBJECTS, tool);

/** Uses a tool on one cell. */
export function applyTool(cells: Cells, at: Point, kit: Kit): void {
  const { tool } = kit;
  if (tool === 'ground' || tool === 'roof') paintSurface(cells, at, tool, kit);
  else if (tool === 'brush' || tool === 'eraser') paintDab(cells, at, tool === 'brush' ? kit.material : EMPTY, kit);
  else if (tool === START) placeStart(cells, at);
  else if (isObjectTool(tool)) placeObject(cells, at, tool);
}

/** The palette of tools. */
export function Tools({ kit, onChange }: { kit: Kit; onChange(kit: Kit): void }): VNode {
  const words = useCavernWords();
  const set = (changes: Partial<Kit>) => () => onChange({ ...kit, ...changes });
  const group = <Name extends Tool>(keys: Record<Name, string>, picture: (tool: Name) => VNode): VNode => (
    <div class="work-group">
      {(Object.keys(keys) as Name[]).map((tool) => (
        <Command key={tool} label={words.tools[tool]} keys={keys[tool]} pressed={kit.tool === tool} run={set({ tool })}>
          {picture(tool)}
        </Command>
      ))}
    </div>
  );
  return (
    <div class="work-tools">
      {group(TERRAIN_TOOLS, (tool) => (
        <Glyph name={tool} />
      ))}
      <div class="work-group">
        {(Object.keys(MATERIALS) as Material[]).map((material) => (
          <Command
            key={material}
            label={words.materials[material]}
            keys={MATERIALS[material]}
            pressed={kit.material === material}
            run={set({ material })}
          >
            <span class="work-material" data-cell={material} />
          </Command>
        ))}
      </div>
      <div class="work-group">
        <Command label={words.size(kit.size)} keys="Z" run={set({ size: SIZES[SIZES.indexOf(kit.size) + 1] ?? 1 })}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <circle cx={12} cy={12} r={1 + 1.3 * kit.size} fill="currentColor" />
          </svg>
        </Command>
        <Command label={words.slopes} keys="A" pressed={kit.slopes} run={set({ slopes: !kit.slopes })}>
          <Glyph name="slopes" />
        </Command>
      </div>
      {group(OBJECT_TOOLS, (tool) => (
        <Pixels bitmap={SPRITES[tool === START ? 'ship' : OBJECTS[tool]]!.frames[0]!} />
      ))}
      {group(OTHER_TOOLS, (tool) => (
        <Glyph name={tool} />
      ))}
      <b class="work-tool-name work-roomy">{words.tools[kit.tool]}</b>
    </div>
  );
}
