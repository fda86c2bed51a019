import type { VNode } from 'preact';
import { storageFailed } from '../saves/health.ts';
import { exportSave, importSave } from '../saves/transfer.ts';
import { notifyFault } from '../shell/faults.ts';
import { notify } from '../shell/notices.tsx';
import { useWatched } from '../shell/watched.ts';
import { useShellWords } from '../shell/words.ts';
import { download, OpenFiles } from '../ui/files.tsx';
import { Icon } from '../ui/icon.tsx';
import { SettingsPanels } from './panels.tsx';
import { useSettingsWords } from './words.ts';

async function exportAll(): Promise<void> {
  const { text, damaged } = await exportSave();
  download(`tamaya-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
  if (damaged > 0) notify({ text: useSettingsWords.now().leftOut(damaged), fault: true });
}

async function importAll(files: File[]): Promise<void> {
  for (const file of files) {
    await importSave(file).then(
      ({ runs, projects }) => notify({ text: useSettingsWords.now().imported(runs, projects) }),
      notifyFault,
    );
  }
}

/** `#/settings`. */
export default function SettingsPage(): VNode {
  const words = useSettingsWords();
  const { cannotSave } = useShellWords();
  return (
    <div class="stack">
      <h1>{words.title}</h1>
      <SettingsPanels>
        <section class="panel stack">
          <h2>{words.data}</h2>
          <p class="muted">{useWatched(storageFailed) ? cannotSave : words.dataHint}</p>
          <div class="row even">
            <button type="button" class="button" onClick={exportAll}>
              <Icon name="save" />
              {words.export}
            </button>
            <OpenFiles label={words.import} onOpen={importAll} />
          </div>
        </section>
      </SettingsPanels>
    </div>
  );
}
