// What the page says by itself, since the program may not be running. The Japanese is model-written.

import type { Language } from "./messages";

const PHRASES = {
  loading: ["Loading Plumbline…", "Plumbline を読み込んでいます…"],
  noWebGl: [
    "Plumbline needs WebGL 2, and this browser has none or has it turned off. Turn on graphics acceleration in its settings, or try another browser.",
    "Plumbline には WebGL 2 が必要ですが、このブラウザーでは使えません。設定でグラフィック アクセラレーションを有効にするか、別のブラウザーをお試しください。",
  ],
  tooOld: [
    "This browser is too old for Plumbline, or has WebAssembly turned off. Update it, or try another.",
    "このブラウザーは古すぎるか、WebAssembly が無効です。更新するか、別のブラウザーをお試しください。",
  ],
  notLoaded: [
    "Plumbline could not be loaded ({}). Check the connection, and reload the page.",
    "Plumbline を読み込めませんでした（{}）。接続を確かめて、ページを再読み込みしてください。",
  ],
  stopped: [
    "Plumbline has stopped ({}). Reload the page to go on from your last changes.",
    "Plumbline が停止しました（{}）。ページを再読み込みすると、最後の変更から続けられます。",
  ],
  contextLost: [
    "The browser has taken the graphics away for a moment. If the picture does not come back, reload the page: your work is kept.",
    "ブラウザーが一時的に描画を止めました。図が戻らないときは、ページを再読み込みしてください。作業は残っています。",
  ],
  noStorage: [
    "This browser keeps no storage for this page, so your work and progress will be lost when it closes. Save scenes as files.",
    "このブラウザーではデータを保存できないため、閉じると作業と進み具合が失われます。シーンはファイルに保存してください。",
  ],
  noPaste: [
    "The browser did not hand over the clipboard. Press Ctrl+V, or paste into the input bar.",
    "ブラウザーがクリップボードを渡しませんでした。Ctrl+V を押すか、入力欄に貼り付けてください。",
  ],
  noCopy: ["The browser did not allow copying.", "ブラウザーがコピーを許可しませんでした。"],
  tooLarge: [
    "Nothing was opened: a page takes at most {} MiB of files at a time. The desktop program takes more.",
    "開けませんでした。ページで一度に扱えるファイルは {} MiB までです。デスクトップ版ならもっと扱えます。",
  ],
  failed: ["That could not be done: {}", "実行できませんでした：{}"],
  close: ["Close", "閉じる"],
  selected: ["Selected: {}", "選択中：{}"],
  pictureKeys: [
    "The arrow keys move the selected object, or else the view. Escape deselects.",
    "矢印キーで選択中のオブジェクトか視点を動かします。Escape で選択を解除します。",
  ],
  openInLab: ["Open in Plumbline", "Plumbline で開く"],
} satisfies Record<string, [english: string, japanese: string]>;

export type Phrase = keyof typeof PHRASES;

export function say(language: Language, phrase: Phrase, detail: unknown = ""): string {
  const text = detail instanceof Error ? detail.message : String(detail);
  return PHRASES[phrase][language === "ja" ? 1 : 0].replace("{}", () => text);
}

/** Until the program has read the user's own choice. */
export function likelyLanguage(fragment: string): Language {
  return (new URLSearchParams(fragment).get("lang") ?? navigator.language).startsWith("ja") ? "ja" : "en";
}
