// The page's side of src/web.rs: storage and sound. It is a plugin of miniquad's gl.js, which is loaded first.
"use strict";

(() => {
    // gl.js asks for a context with no stencil, and gets the one that exists.
    const context = canvas.getContext("webgl2", { stencil: true, alpha: false, antialias: false });
    // A drag goes on outside the canvas.
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.focus();

    function bytes(lent) {
        const [address, length] = new Uint32Array(wasm_memory.buffer, lent >>> 0, 2);
        return new Uint8Array(wasm_memory.buffer, address, length);
    }
    const text = (lent) => new TextDecoder().decode(bytes(lent));

    function fail(cause) {
        console.error(cause);
        const notice = document.createElement("pre");
        notice.textContent = `The game has stopped: ${cause}`;
        canvas.replaceWith(notice);
        audio?.close();
    }

    // A file is a string of localStorage, with one character for each byte.
    function stored(path) {
        try {
            return localStorage.getItem(text(path));
        } catch {
            return null;
        }
    }

    let audio = null;
    let hasGesture = false;
    const files = [];
    const playings = new Map();
    let latestPlaying = 0;

    // A browser plays nothing before the player's first gesture.
    function updateAudio() {
        if (audio && audio.state !== "closed") document.hidden ? audio.suspend() : audio.resume();
    }
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
        addEventListener(gesture, () => {
            hasGesture = true;
            updateAudio();
        });
    }
    document.addEventListener("visibilitychange", updateAudio);

    // A source can be neither paused nor started twice, so each stretch of a playing has its own.
    function start(id) {
        const playing = playings.get(id);
        if (!playing || playing.isPaused || playing.source) return;
        if (!playing.buffer) {
            playings.delete(id);
            return;
        }
        playing.source = new AudioBufferSourceNode(audio, { buffer: playing.buffer, loop: playing.isLooped });
        playing.source.connect(playing.gain);
        playing.source.onended = () => stop(id);
        playing.source.start(0, playing.isLooped ? playing.offset % playing.buffer.duration : playing.offset);
        playing.zero = audio.currentTime - playing.offset;
    }

    function halt(playing) {
        if (!playing.source) return;
        playing.offset = audio.currentTime - playing.zero;
        playing.source.onended = null;
        playing.source.stop();
        playing.source = null;
    }

    function stop(id) {
        const playing = playings.get(id);
        if (!playing) return;
        halt(playing);
        playing.gain.disconnect();
        playings.delete(id);
    }

    const calls = {
        ccrs_web_log: (line) => console.warn(text(line)),
        ccrs_web_fail: (cause) => fail(text(cause)),
        ccrs_web_now: () => performance.now() / 1000,

        ccrs_web_file_size: (path) => stored(path)?.length ?? -1,
        ccrs_web_read(path, into, size) {
            const file = Uint8Array.from(stored(path) ?? "", (sign) => sign.charCodeAt(0));
            new Uint8Array(wasm_memory.buffer, into >>> 0, size).set(file.subarray(0, size));
        },
        ccrs_web_write(path, file) {
            try {
                localStorage.setItem(text(path), Array.from(bytes(file), (byte) => String.fromCharCode(byte)).join(""));
                return true;
            } catch {
                return false;
            }
        },

        ccrs_web_load_sound(path, file) {
            const name = text(path);
            audio ??= new AudioContext();
            const decoded = audio.decodeAudioData(bytes(file).slice().buffer);
            return files.push(decoded.catch((cause) => console.warn(`cocos-rs: ${name}: ${cause.message}`))) - 1;
        },
        ccrs_web_play(file, isLooped, volume) {
            const id = ++latestPlaying;
            // Effects would pile up until the first gesture, and then all play at once. Music waits for it.
            if (!isLooped && !hasGesture && audio.state !== "running") return id;
            const playing = { gain: new GainNode(audio, { gain: volume }), isLooped: !!isLooped, offset: 0 };
            playing.gain.connect(audio.destination);
            playing.ready = files[file].then((buffer) => (playing.buffer = buffer));
            playing.ready.then(() => start(id));
            playings.set(id, playing);
            return id;
        },
        ccrs_web_stop: stop,
        ccrs_web_set_paused(id, isPaused) {
            const playing = playings.get(id);
            if (!playing) return;
            playing.isPaused = !!isPaused;
            isPaused ? halt(playing) : playing.ready.then(() => start(id));
        },
        ccrs_web_set_volume: (id, volume) => playings.get(id)?.gain.gain.setValueAtTime(volume, 0),
        ccrs_web_state: (id) => (playings.has(id) ? (playings.get(id).isPaused ? 2 : 1) : 0),
    };

    if (!context) fail("this browser has no WebGL 2");
    miniquad_add_plugin({
        name: "cocos_rs_window",
        version: 1,
        register_plugin: (imports) => Object.assign(imports.env, calls),
    });
})();
