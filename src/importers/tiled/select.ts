import { unknownName } from '../../sim/unknown-name.ts';
import { FileError } from '../../text/file-error.ts';
import type { TiledLayer, TiledMap } from './model.ts';

/** Those of `layers` that have one of these names or are in a group that has. Every name must match. */
export function layersNamed<Layer extends TiledLayer>(
  map: TiledMap,
  layers: readonly Layer[],
  names: readonly string[],
): Layer[] {
  const matches = (layer: Layer, name: string): boolean => layer.name === name || layer.groups.includes(name);
  const unknown = names.find((name) => !layers.some((layer) => matches(layer, name)));
  if (unknown !== undefined) {
    const known = new Set(layers.flatMap(({ groups, name }) => [...groups, name]));
    throw new FileError({ file: map.file }, unknownName('layer', unknown, [...known]));
  }
  return layers.filter((layer) => names.some((name) => matches(layer, name)));
}
