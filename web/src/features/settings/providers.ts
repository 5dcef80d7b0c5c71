import type { Schemas } from "@/api/client";

export type Choice = Schemas["ModelChoice"];

interface Provider {
  label: string;
  nameHint: string;
  address: string;
  addressHint: string;
}

export const PROVIDERS: Record<Choice["provider"], Provider> = {
  ollama: {
    label: "Ollama",
    nameHint: "As “ollama list” shows it, such as qwen3:8b.",
    address: "http://localhost:11434",
    addressHint: "Leave it empty if Ollama runs on the same machine as Chalkmark.",
  },
  openai: {
    label: "OpenAI or compatible",
    nameHint: "The name that the server knows the model by.",
    address: "https://api.openai.com/v1",
    addressHint: "For llama.cpp, vLLM or a gateway. Leave it empty for OpenAI itself.",
  },
  anthropic: {
    label: "Anthropic",
    nameHint: "The model’s id, from Anthropic’s console.",
    address: "https://api.anthropic.com",
    addressHint: "Leave it empty unless you use a gateway.",
  },
  google: {
    label: "Google",
    nameHint: "The model’s id, from Google AI Studio.",
    address: "https://generativelanguage.googleapis.com",
    addressHint: "Leave it empty unless you use a gateway.",
  },
};

export function choiceOf(saved: Schemas["ModelView"] | null): Choice | null {
  return (
    saved && { provider: saved.provider, name: saved.name, url: saved.url, keep_key: saved.has_key }
  );
}

export function blankChoice(provider: Choice["provider"]): Choice {
  return { provider, name: "", keep_key: false };
}
